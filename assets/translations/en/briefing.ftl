briefing-title = Briefing
briefing-to-win = To win
briefing-leaders = Leaders and heroes
briefing-troops = Troops
briefing-terms = How it is decided
briefing-options = Options
briefing-you-play = You play this side.
briefing-computer-plays = The computer plays this side.
