## Lugares

quick-village = { $name }
quick-hill = Cerro de { $name }
quick-wood = Bosque de { $name }
quick-lake = Laguna de { $name }
quick-river = Río { $name }
quick-stream = Arroyo de { $name }
quick-ford = Vado de { $name }
quick-ruin = Ruinas de { $name }
quick-road = Camino de { $name }
quick-rebels = { $name } (rebeldes)

## La situación

quick-title-pitched = La batalla de { $place }
quick-title-crossing = El paso de { $place }
quick-title-hill = Los altos de { $place }
quick-title-ambush = Emboscada en { $place }
quick-title-rearguard = Retaguardia en { $place }
quick-title-relief = El socorro de { $place }
quick-country-plain = La tierra de { $place } es llana y abierta, con sitio para que la caballería rodee un flanco.
quick-country-hills = Los cerros se cierran en torno a { $place }, y quien los ocupe luchará cuesta abajo.
quick-country-woods = La comarca de { $place } está llena de bosques, que rompen una línea y guardan un flanco.
quick-country-river = Cerca de { $place } hay agua profunda, con orillas blandas: un flanco que no se puede envolver.
quick-country-village = Los caminos se cruzan en { $place }, cuyas casas y ruinas ampararán a quien llegue primero.
quick-briefing-pitched = Dos ejércitos, { $attacker } al sur y { $defender } al norte, han decidido resolverlo aquí. Forma tus líneas y rompe las del enemigo.
quick-briefing-crossing = El ejército mayor, { $attacker }, debe cruzar el río por el puente o por los dos vados y abrir el camino del norte. El menor, { $defender }, no puede ser fuerte en los tres, pero le basta con aguantar hasta el final.
quick-briefing-hill = El ejército menor, { $defender }, tiene la altura y le basta con conservarla hasta el final. El mayor, { $attacker }, debe subir: perder la cima llevará a los defensores a medio camino de la derrota.
quick-briefing-ambush = Una columna, { $attacker }, marcha hacia el norte entre una laguna y un bosque, y encuentra el camino cerrado por un puñado de enemigos, { $defender }. Nadie sabe dónde están los demás. La columna debe abrirse paso por el camino del norte antes del final.
quick-briefing-rearguard = Un ejército vencido, { $defender }, ha dejado una retaguardia que guarde el camino del norte hasta el final. Los perseguidores, { $attacker }, son más fuertes, pero una parte viene un turno por detrás. Deben romper la retaguardia, o rebasarla.
quick-briefing-relief = Una pequeña guarnición, { $defender }, defiende la villa, y el socorro está en camino: puede llegar en el turno 2, y llegará para el 4. Los sitiadores, { $attacker }, deben aplastarla antes y hacer frente después al socorro. Perder la villa lleva a los defensores a medio camino de la derrota; ganan si aguantan hasta el final.

## Sucesos

quick-north-road = El camino del norte
quick-bridgehead = El camino tras el río
quick-bridgehead-card = El río ha quedado atrás. El camino del norte está abierto para { $attacker }.
quick-summit = La cima
quick-summit-card = Un estandarte enemigo ondea en la cima, a la vista de todos los hombres de { $defender }.
quick-trap = La trampa
quick-trap-card = Suenan cuernos en la linde del bosque. El resto del enemigo estaba allí desde el principio.
quick-town = La plaza del mercado
quick-town-card = Los sitiadores han irrumpido en el corazón de { $place }.
quick-relief = El socorro
quick-relief-card = Polvo en el camino del norte, y estandartes amigos: ha llegado el socorro a { $place }.

## La página

quick-battle = Batalla rápida
quick-rules = Reglamento
quick-armies = Ejércitos
quick-size = Tamaño
quick-country = Terreno
quick-kind = Tipo
quick-any = Al azar
quick-size-name-small = Pequeña
quick-size-name-medium = Mediana
quick-size-name-large = Grande
quick-country-name-plain = Llano
quick-country-name-hills = Cerros
quick-country-name-woods = Bosques
quick-country-name-river = Río
quick-country-name-village = Aldea
quick-kind-name-pitched = Campal
quick-kind-name-crossing = Cruce de un río
quick-kind-name-hill = Defensa del cerro
quick-kind-name-ambush = Emboscada
quick-kind-name-rearguard = Retaguardia
quick-kind-name-relief = Socorro
quick-points = { $points } puntos
quick-role-south = sur, { quick-points }
quick-role-north = norte, { quick-points }
quick-role-attacks = ataca, { quick-points }
quick-role-defends = defiende, { quick-points }
quick-troops = { $army }: { $troops }.
quick-uneven = Es un combate desigual. Para este tipo de batalla, { $army } debería tener unos { $points } puntos.
quick-private = { $army } no revela sus tropas.
quick-secret = Desplegar en secreto
quick-seed = Semilla { $seed }
quick-roll = Sortear otra
quick-fight = Librarla
quick-tiled = Abrir en Tiled
quick-tiled-tip = Guarda esta batalla entre tus escenarios, como un kit que puedes editar.
quick-kit =
    { $started ->
        [yes] Tiled se está iniciando. Si no abre el proyecto por sí solo, elige Abrir proyecto y { $project }. Edita su scenario.tmx, y esta vista previa cambiará cada vez que guardes.
       *[no] El kit está escrito. Abre en Tiled el proyecto { $project } y edita su scenario.tmx. Esta vista previa cambiará cada vez que guardes.
    }
