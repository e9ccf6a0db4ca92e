story-tab-units = Las unidades
story-tab-ways = Formas de ganar
story-tab-strength = Fuerza y bajas
story-way-to-defeat = El camino a la derrota
story-breaks-here = El ejército se quiebra
story-of-limit = { $side } · { $measure }: { $lost } de { $limit }
story-chart-note = { $measure }, en porcentaje de lo que quiebra a cada ejército, turno a turno.
story-standing = { $side } · { $figures }
story-why-lost = Por qué perdió { $side }
story-what-it-cost = Lo que le costó a { $side }
story-chief-cause = La mayor causa de sus pérdidas: { $cause }, con el { $share }.
story-worst-turn = El peor turno fue el { $turn }, con el { $share } de lo que quiebra al ejército.
story-worst-foe = Quien más daño le hizo fue { $foe }: { $harm }.
story-no-losses = Sus unidades no sufrieron daño.
story-cause = Causa
story-in-all = En total
story-made-good = Repuestos con nuevos soldados
story-other-causes = otras causas
story-events = los sucesos
story-objectives = objetivos en poder del enemigo
story-came-about = { $way } Y así ocurrió.
story-toll-note = Cada ficha perdida cuenta en la causa que la quebró.
story-several = { $count } × { $name }

story-turning-point =
    Turno { $turn }: { $what } { $others ->
        [0] {""}
        [1] Cayó una ficha más.{" "}
       *[other] Cayeron { $others } fichas más.{" "}
    }{ $cost }
story-swing-lost = { $side } perdió el { $share } de su fuerza.
story-swing-traded = { $side } perdió el { $share } de su fuerza, y { $enemy }, el { $other }.
story-swing-reversed = { $side } perdió el { $share } de su fuerza, y { $enemy } ganó un { $other }.
story-swing-gained = { $side } ganó un { $share } de fuerza.
story-breaking-point = Turno { $turn }: { $what } Con ello, { $side } llegó a su límite.
story-in-turn = Turno { $turn }: { $what }
story-arrived = { $side } recibe refuerzos: { $pieces }.

story-units-note = { $measure }: lo que causó y sufrió cada unidad. Elige una para ver su historia, y una línea de la historia para ir a ese momento. El daño causado entre varias se reparte según su fuerza. Las heridas de líderes y héroes no cuentan en el total causado.
story-each-unit = La historia de cada unidad
story-unit = Unidad
story-dealt = Causó
story-took = Sufrió
story-fought = Combates
story-foe = Contra
story-stood = En el campo hasta el final
story-stands = En el campo
story-got-away = Escapó en el turno { $turn }
story-never-came = No llegó a entrar en el campo
story-went-over = cambió de bando
story-fell =
    { $fate }. Cayó en el turno { $turn }{ $count ->
        [0] {""}
       *[other] {" "}ante { $by }
    } ({ $cause })
story-never-fought = No dio ni recibió ningún golpe.
story-turn = Turno { $turn }
story-turnabout =
    { $fate ->
        [none] Volvió al combate.
       *[other] Fuera de combate: { $fate }.
    }
story-blow-dealt = Causó { $harm } a { $victim } ({ $cause }).
story-blow-taken =
    Sufrió { $harm }{ $count ->
        [0] {""}
       *[other] {" "}de { $by }
    } ({ $cause }).
