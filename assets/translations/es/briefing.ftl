briefing-title = Situación
briefing-to-win = Para ganar
briefing-leaders = Líderes y héroes
briefing-troops = Tropas
briefing-terms = Cómo se decide
briefing-options = Opciones
briefing-you-play = Juegas con este bando.
briefing-computer-plays = El ordenador juega con este bando.
