## Files

input-is-a-folder = es una carpeta. Indica un archivo de su interior.
input-not-a-file = no es un archivo normal.
input-file-too-large = el archivo supera el límite de 64 MB.
input-no-such-file = no existe ese archivo. Comprueba el nombre y la carpeta.
input-unreadable = no se puede leer el archivo ({ $cause }).
input-not-utf-8 = la línea { $line } no es texto UTF-8. Guarda el archivo como UTF-8.
input-os-denied = permiso denegado
input-os-missing = no existe el archivo o la carpeta
input-os-full = no queda espacio en el disco
input-os-read-only = el disco es de solo lectura
input-os-folder = es una carpeta
input-os-not-a-folder = parte de la ruta no es una carpeta
input-os-exists = ya hay un archivo con ese nombre
input-os-long-name = el nombre es demasiado largo
input-os-bad-name = el sistema no admite ese nombre
input-os-device = el disco no responde

## Where a fault is

input-warning = aviso
input-object = objeto { $id }
input-hex = hexágono { $at }
input-in-layer = capa «{ $layer }»
input-tile = patrón { $tile } del conjunto «{ $tileset }»
input-map-properties = propiedades del mapa
input-hexes-in-all = ({ $count } hexágonos en total.)
input-see-rule = (Regla { $rule }.)

## Finding a scenario

input-no-such-scenario = no existe ese escenario ni ese archivo.
input-no-map-in-folder = en esta carpeta no hay ningún mapa de Tiled. Indica un archivo .tmx o .tmj, o su carpeta.
input-several-maps = en esta carpeta hay varios mapas. Indica uno: { $names }.
input-still-zipped = es un archivo zip. Descomprímelo y usa la carpeta que salga.
input-kit-is-a-file = es un archivo. Indica una carpeta nueva.
input-kit-exists = ya existe, y no se sobrescribe nada. Indica una carpeta nueva.

## Ejércitos y personajes

input-no-such-army = no hay tal lista ni archivo de ejército para este reglamento.
input-not-two-armies = --armies lleva dos, separados por una coma, como { $example }. Deja uno vacío para que se sortee.
input-quick-made = { $title }: { $first } contra { $second }, con la semilla { $seed }.
input-quick-play = Líbrala:  triarii play "{ $folder }"
input-no-kept-file = no hay ningún archivo «{ $name }» en la carpeta { $folder }, ni junto al mapa ni en tu carpeta de usuario. Ponlo allí, o corrige su nombre.
input-encounter-of-two = Un encuentro necesita exactamente un líder, héroe o personaje en cada bando. Añade o quita alguno, o borra el «encounter» del mapa.
input-encounter-apart = En un encuentro, los dos están en hexágonos vecinos. Mueve a uno.
input-asoiaf-no-health = A { $name } no le queda nada de su Salud de { $health }. Baja su «damage».
input-asoiaf-too-hurt = Con Constitución { $endurance }, { $name } soporta ese número de heridas leves y una grave menos (A11.6). Bájalas.
input-edad-too-hurt = { $name } empezaría Incapacitado (E3.2). Dale como mucho { $most } heridas en total.
input-army-no-rules = no dice su reglamento. Añade una primera línea como rules = "spqr", con uno de { $names }.
input-army-other-rules = es para el reglamento «{ $rules }», que esta batalla no usa. Elige otro.
input-army-is-a-character = es el archivo de un personaje, no el de un ejército. Añádelo a un ejército en el registro de tropas.
input-character-has-tables = está dispuesto como un ejército, en tablas con corchetes dobles. El archivo de un personaje solo lleva sus propias claves.
input-army-not-tables = «{ $key }» debe encabezar una tabla por pieza. Empieza cada una con una línea [[{ $kind }]].
input-army-too-large = supera el límite de { $most } piezas. Quita algunas.
input-army-no-units = no tiene tropas. Añade una tabla [[{ $kind }]] con un type.
input-army-no-room = no hay sitio para formar a { $name }. Dale más terreno despejado, o menos unidades.

## Paquetes

input-pack-needs-suffix = el nombre de un paquete acaba en { $suffix }. Añádelo.
input-pack-damaged = este paquete está dañado, o no es un paquete. Pídelo de nuevo.
input-pack-not-one-map = un paquete lleva un mapa de Tiled, y este no lleva ninguno o lleva varios. Hazlo de nuevo con triarii pack.
input-pack-too-large = los archivos del paquete superan entre todos el límite de { $most } MB. Reduce sus imágenes.
input-pack-file-too-large = { $name }, del paquete, supera el límite de { $most } MB. Redúcelo.
input-pack-too-many-files = el paquete supera el límite de { $most } archivos. Reúne sus losetas en menos imágenes.
input-pack-entry-outside = su entrada "{ $name }" lleva fuera del paquete, así que no se abre. Hazlo de nuevo con triarii pack.
input-pack-points-outside = { $name }, del paquete, apunta fuera de él, a "{ $target }", así que no se abre. Hazlo de nuevo con triarii pack.
input-pack-bad-name = su entrada "{ $name }" tiene un nombre que no todos los sistemas admiten. Hazlo de nuevo con triarii pack.
input-pack-twice = tiene dos entradas llamadas "{ $name }". Hazlo de nuevo con triarii pack.
input-pack-not-plain = su entrada "{ $name }" tiene contraseña o una compresión poco habitual. Hazlo de nuevo con triarii pack.

## Tiled's files

input-empty-file = el archivo está vacío. Ábrelo en Tiled y vuelve a guardarlo.
input-not-tiled = no es un archivo de Tiled, que son XML o JSON. Ábrelo en Tiled y vuelve a guardarlo.
input-wrong-document = no es el archivo de Tiled que se esperaba (<{ $wanted }>): contiene un <{ $found }>.
input-not-json = la línea { $line } no es JSON válido, en la columna { $column }. Ábrelo en Tiled y vuelve a guardarlo.
input-not-xml = la línea { $line } no es XML válido, en la columna { $column }. Ábrelo en Tiled y vuelve a guardarlo.
input-xml-entities = declara entidades XML, que Tiled nunca escribe. Quítalas.
input-endless-number = la línea { $line } tiene un número de miles de cifras. Acórtalo.
input-not-as-tiled-writes = no tiene la estructura que escribe Tiled. Ábrelo en Tiled y vuelve a guardarlo.
input-attribute-missing = el atributo { $name } de un <{ $tag }> debe ser un número, pero falta.
input-attribute-not-a-number = el atributo { $name } de un <{ $tag }> debe ser un número, pero es «{ $value }».
input-not-hexagonal = el mapa es «{ $orientation }», no hexagonal. En Tiled, pon la orientación del mapa en Hexagonal (Escalonado).
input-not-a-hexagon = el tamaño del patrón y la longitud del lado no forman un hexágono.
input-odd-hexes = el tamaño del patrón y la longitud del lado son impares, y cada versión de Tiled coloca esos hexágonos a su manera. Haz par uno de los dos.
input-not-a-project = no es un proyecto de Tiled. Quítalo.
input-tileset-missing = falta su conjunto de patrones { $source }. Devuélvelo a su sitio, o vuelve a enlazarlo en Tiled.
input-template-missing = falta su plantilla { $source }. Devuélvela a su sitio.
input-template-empty = la plantilla no contiene ningún objeto. Créala de nuevo en Tiled.
input-tiles-no-size = los patrones del conjunto «{ $tileset }» no tienen tamaño.
input-unknown-tile = usa el patrón número { $gid }, que no está en ningún conjunto del mapa.
input-layer-no-size = no tiene tamaño.
input-layer-damaged = los datos de sus patrones están dañados.
input-layer-too-long = debería tener { $count } casillas, pero tiene más.
input-layer-too-short = debería tener { $count } casillas, pero tiene { $found }.
input-nothing-painted = no hay ningún hexágono pintado. Añade una capa de patrones y pinta el terreno.

## Limits

input-too-many-hexes = el mapa supera el límite de { $most } hexágonos. Hazlo más pequeño.
input-too-many-layers = supera el límite de { $most } capas. Combina algunas.
input-too-many-pieces = supera el límite de { $most } piezas. Quita algunas.
input-too-many-objects = supera el límite de { $most } objetos. Quita algunos.
input-too-much-area = sus áreas cubren en total más del límite de { $most } hexágonos. Hazlas más pequeñas.
input-too-many-tiles = el conjunto «{ $tileset }» tiene más de { $most } patrones. Divídelo.

## Art

input-image-missing = falta la imagen { $image }, así que en su lugar se ve el terreno pintado.
input-image-unreadable = no se puede leer la imagen { $image }, así que en su lugar se ve el terreno pintado. Vuelve a guardarla como PNG o JPEG.
input-image-too-large = con la imagen { $image } el mapa supera el límite de { $most } megapíxeles, así que no se muestra. Redúcela.
input-art-repeats = el juego dibuja su imagen una sola vez, sin repetirla. Quita la repetición y usa una imagen mayor.
input-art-embedded = su imagen está guardada dentro del mapa, y no se dibuja. Guárdala en un archivo aparte.
input-art-over-ground = el juego pinta este terreno debajo de tus imágenes, no encima. Oculta la capa, o bájala.
input-art-no-image = algunos patrones del conjunto «{ $tileset }» no tienen imagen que dibujar. Bórralos, o dales una.
input-art-animated = los patrones animados del conjunto «{ $tileset }» se quedan quietos en el juego.
input-art-parallax = el juego la dibuja sin paralaje. Pon su factor de paralaje a 1.
input-art-blended = el juego la dibuja sin su modo de mezcla, { $mode }. Pon el modo Normal.
input-no-font = ninguna tipografía de este ordenador tiene los caracteres { $characters } de «{ $text }», así que se ven como cuadros. Instala una que los tenga, o usa otros.

## Values

input-unknown = «{ $typed }» no existe como { $what ->
    [class] clase
    [property] propiedad
    [key] clave
    [entry] entrada
    [value] valor
    [side] bando
    [rules] reglamento
    [terrain] terreno
    *[other] valor de { $what }
    }.
input-did-you-mean = ¿Querías decir «{ $name }»?
input-use-one-of = Usa uno de estos: { $names }.
input-missing = falta «{ $name }». Dale un valor.
input-missing-choice = falta «{ $name }». Ponle uno de estos: { $choices }.
input-no-project = (No se ha encontrado ningún proyecto de Tiled con valores por defecto.)
input-not-true-or-false = { $name } es «{ $value }». Escribe true o false.
input-typed-and-picked = { $name } está escrito y también elegido en el mapa, como { $name }_event. Quita uno.
input-not-whole = { $name } es «{ $value }». Escribe un número entero, sin separadores.
input-not-whole-or-choice = { $name } es «{ $value }». Escribe un número entero, o uno de estos: { $choices }.
input-not-a-choice = { $name } es «{ $value }». Usa uno de estos: { $choices }.
input-not-text = { $name } es { $value }. Escribe un texto, entre comillas.
input-not-a-list = { $name } es «{ $value }». Escribe una lista, entre corchetes.
input-not-a-table = { $name } es «{ $value }». Escribe una tabla de claves y valores.
input-not-a-field = { $name } no es algo que se pueda definir. Quítalo.
input-not-a-key = { $name } tiene un nombre que no se puede usar. Usa solo letras, cifras y guiones bajos.
input-unusable = { $name } es «{ $value }», que no se puede usar ahí.
input-too-low = { $name } es { $value }, pero debe ser mayor o igual que { $bound }.
input-too-high = { $name } es { $value }, pero debe ser menor o igual que { $bound }.
input-not-above = { $name } es { $value }, pero debe ser mayor que { $bound }.
input-not-below = { $name } es { $value }, pero debe ser menor que { $bound }.
input-too-few-entries = { $name } tiene pocas entradas. Pon al menos { $bound }.
input-too-many-entries = { $name } tiene demasiadas entradas. Pon como mucho { $bound }.
input-needs-entries = necesita una entrada para { $keys }.

## House rules

input-not-toml = la línea { $line } no es TOML válido. Reescríbela con espacios normales y comillas rectas, y pon el texto entre comillas.
input-toml-twice = la línea { $line } no es TOML válido: define una clave o una tabla ya definida. Deja solo una de las dos.
input-toml-too-deep = sus tablas o listas están demasiado anidadas. Sigue el modelo de standard-tables.toml.
input-huge-number = { $name } es un número demasiado grande. Acórtalo.
input-use-like = O parte de otra entrada con like = "...".
input-house-rules-unread = estas reglas de la casa no se leen, porque las del mapa están en { $file }. Ponlas todas en ese archivo.

## The ground, the sides and the objects

input-no-rules = el mapa no tiene la propiedad «rules». Ponle uno de estos: { $names }.
input-hexside-too-short = esta línea no sigue ningún lado de hexágono del mapa. Dibújala como polilínea, de un vértice a otro.
input-hexsides-too-long = las líneas de lados superan el límite de { $most } hexágonos en total. Acorta las que se salen del mapa.
input-no-terrain = aquí no hay terreno. Da al patrón una propiedad «terrain», o pinta terreno debajo.
input-bad-elevation = elevation es { $level }. Usa de 0 a { $highest }.
input-ground-changed = su terreno ha cambiado desde que empezó la batalla.
input-too-few-sides = una batalla tiene dos bandos y este mapa tiene { $count }. Añade objetos de clase «side», cada uno con nombre y con «edge».
input-too-many-sides = una batalla tiene dos bandos y este mapa tiene { $count }. Borra los demás.
input-side-unnamed = el bando no tiene nombre. Ponle uno al objeto.
input-sides-alike = los dos bandos tienen el mismo { $field ->
    [name] nombre
    [edge] borde (edge)
    *[colour] color (colour)
    }. Cambia uno.
input-no-class = el objeto no tiene clase, así que no entra en juego. Pon en su Clase (Tipo antes de Tiled 1.9) una de estas: { $classes }.
input-id-repeated = { $name } tiene el id de otro objeto. Da uno distinto a cada uno.
input-off-the-map = { $name } está fuera del mapa. Mueve el objeto a hexágonos pintados.
input-on-a-border = { $name } está en el borde entre dos hexágonos. Mueve la pieza al centro de uno.
input-bad-facing = facing es «{ $hour }». En este mapa usa una de estas horas del reloj: { $hours }.
input-bad-rotation = una rotación de { $rotation } apunta a un lado del hexágono, y una pieza mira a un vértice. Gírala a uno de estos ángulos: { $angles }.
input-facing-and-rotation = su facing de { $hour } prevalece sobre su rotación. Quita uno de los dos.

## Armies, in any rule set

input-empty-army = { $army } no tiene tropas ({ $rule }). Añade un objeto de clase { $kind }.
input-no-commander = { $army } no tiene comandante ({ $rule }).
input-two-commanders = { $army } ya está al mando de { $first } ({ $rule }). Cambia la propiedad «{ $setting }» de { $second }.
input-closed-ground = { $name } no puede estar en terreno «{ $terrain }» ({ $rule }). Mueve la pieza, o cambia el terreno.
input-shared-hex = { $name } comparte hexágono con { $first }, y en un hexágono solo cabe una pieza así ({ $rule }). Mueve una.
input-two-objectives = Este hexágono ya es un objetivo ({ $rule }). Quita uno.
input-unreachable-objective = Ninguna pieza de clase { $kind } puede llegar a este objetivo ({ $rule }). Muévelo, o ábrele un paso.
input-out-of-order = { $lower } no puede ser mayor que { $higher }.
input-has-unknown = { $owner } tiene { $what ->
    [discipline] una disciplina desconocida
    [armour] una armadura desconocida
    *[weapon] un arma desconocida
    }, «{ $key }».

## Sucesos, llegadas, salidas y zonas

input-plot-both-hold-out = Ambos bandos tienen "holds_out", y solo uno puede ganar al acabarse el tiempo. Quítaselo a uno.
input-plot-owner-and-holder = Sus "owner" y "holder" nombran bandos distintos, y significan lo mismo. Quita "holder".
input-plot-secret-without-zones = "deployment" es secreto, pero ningún bando tiene zona de despliegue. Dibuja un objeto de clase zone y dale un bando.
input-plot-no-such-event = { $setting } es "{ $typed }", y ningún suceso se llama así.
input-plot-no-such-piece = { $setting } es "{ $typed }", y ninguna pieza se llama así.
input-plot-picked-no-event = { $setting } apunta al objeto { $id }, que no es un suceso. Elige un objeto de clase event.
input-plot-picked-no-piece = { $setting } apunta al objeto { $id }, que no es una pieza. Elige una unidad o una persona.
input-plot-before-turn-one = { $setting } es un turno anterior al primero. Escribe 1 o más, o el nombre de un suceso.
input-plot-too-late = { $setting } es el turno { $turn }, pero la batalla acaba con el turno { $last }. Bájalo, o sube turn_limit.
input-plot-secret-but-present = Es "secret", pero empieza en el mapa. Pon "arrives", o quita "secret".
input-plot-needs = "{ $setting }" no significa nada sin "{ $needed }". Ponlo también.
input-plot-idle-event = Este suceso no hace nada. Dale say, wins, penalty o terrain, o nómbralo en el arrives o el waits_for de una pieza.
input-plot-never-in-time = Este suceso no puede ocurrir: no llega antes del turno { $turn }, y la batalla acaba con el turno { $last }. Adelántalo, o sube turn_limit.
input-plot-after-and-unless = Este suceso no puede ocurrir: "after" y "unless" nombran el mismo suceso. Cambia uno.
input-plot-circle = Este suceso no puede ocurrir, pues estos se esperan unos a otros en círculo: { $names }. Quita "after" a uno de ellos.
input-plot-after-a-circle = Este suceso no puede ocurrir: va tras sucesos que se esperan unos a otros en círculo ({ $names }). Quita "after" a uno de ellos.
input-plot-idle-exit = Irse por esta salida no da nada. Pon "needed" o "penalty".
input-plot-too-many-needed = "needed" es { $needed }, pero solo { $able } pueden irse por esta salida. Bájalo, o añade unidades.
input-plot-none-of-that-side = Ninguna pieza de { $army } puede contar aquí. Cambia el bando, o "only".
input-plot-out-of-reach = Ninguna unidad de { $army } puede llegar aquí, pues el agua o un río cierran todo paso. Muévelo, o añade un vado o un puente.
input-plot-zone-without-side = Esta zona no es de nadie. Pon su "side".
input-plot-empty-zone = Esta zona no tiene ningún hexágono donde desplegar. Dibújala sobre hexágonos pintados, o cambia su "terrain".
input-plot-zones-overlap = Esta zona se solapa con una del otro bando. Sepáralas.
input-plot-enemy-in-zone = { $name }, del enemigo, está en esta zona. Mueve una de las dos cosas.

## SPQR

input-spqr-stranded = { $name } está solo junto al enemigo (S5.6). Ponlo con una unidad.
input-spqr-routed-at-start = { $name } tiene { $hits } impactos, suficientes para huir (S1.5). Dale menos de { $quality }.
input-spqr-astride = { $name } está a caballo de un lado de hexágono que una falange no puede cruzar (S26.1). Muévela o gírala.
input-spqr-no-column = { $name } no puede ir en columna, que es para infantería sin apilar que no sea bárbara, de hostigadores ni de escorpiones (S18.1).
input-spqr-nothing-to-double = { $name } tiene «doubled», pero no es una falange justo detrás de otra sencilla con el mismo encaramiento (S19.1).
input-spqr-role = { $name } tiene «role», que es solo para la infantería romana (S1.2). Usa otro tipo.
input-spqr-stack = { $name } comparte hexágono con { $first }. Solo se apilan dos unidades romanas LG o HI con el mismo encaramiento (S6.6, S6.7). Mueve una.
input-spqr-parted = { $name } no está con { $partner }, la otra mitad de su pila (S6.7).
input-spqr-add-general = Añade un «leader» de tipo «general».
input-spqr-elite = Solo el comandante en jefe puede ser «elite» (S1.4). Desmárcalo.
input-spqr-unled = Ningún líder manda a { $name } (S1.4). Añade { $kind } a los «commands» de alguno.
input-spqr-never-withdraws = { $army } vale { $worth } puntos de derrota, así que nunca llegará a retirarse con { $level } (S15.1). Baja su withdrawal_level.

## Ice and Fire

input-asoiaf-add-commander = Añade un «character» cuyo «role» sea «commander».
input-asoiaf-too-many-subs = { $army } tiene { $subs } lugartenientes para { $units } unidades, pero solo puede tener uno por cada { $per } (A4.1). Añade unidades, o quita un lugarteniente.
input-asoiaf-too-many-heroes = { $army } tiene { $heroes } héroes, pero el Estatus de su comandante permite { $status } (A9.1). Sube su «status», o quita un héroe.
input-asoiaf-not-raisable = { $ability } es { $rank }, pero «{ $kind }» solo puede subir { $raisable } (A2.1). Déjalo en { $base }, o cambia su «kind».
input-asoiaf-rank-too-high = { $ability } es { $rank }, pero las tropas «{ $training }» llegan como mucho a { $most } (A2.1). Bájalo, o sube su «training».
input-asoiaf-too-many-raises = Sus habilidades suben { $raises } rangos en total, pero las tropas «{ $training }» solo disponen de { $most } (A2.1). Baja alguna, o sube su «training».
input-asoiaf-not-a-leader = «{ $name }» no es un jefe de su bando (A4.1). Usa { $known }.
input-asoiaf-no-zone = Ninguna zona se llama «{ $zone }» (A8.4). Dibuja una con ese nombre, o vacía la propiedad.
input-asoiaf-arrives-in-sight = Una unidad que llega entra a la vista de todos, así que ni se oculta ni usa zona propia (A8.4). Pon "secret" en su lugar, o quita "arrives".
input-asoiaf-no-cover = Puede ocultarse, pero el terreno «{ $terrain }» no oculta (A8.1). Ponla a cubierto.
input-asoiaf-zones-meet = Podría desplegarse en el mismo hexágono que { $rival } (A8.4). Separa sus zonas.
input-asoiaf-on-the-enemy = Está sobre una unidad enemiga, { $unit } (A9.3). Muévelo.
input-asoiaf-off-hand = El arma «{ $weapon }» es demasiado grande para la mano torpe (A11.4). Ponla en «spare».
input-asoiaf-sellsword = Un capitán mercenario es un lugarteniente que está con una unidad a su mando (A12.5). Ajusta su «role», y ponlo como «leader» de esa unidad.
input-asoiaf-no-character = Ningún personaje se llama «{ $name }» (A12.4). Corrige sus «feelings».
input-asoiaf-owned-prize = Un trofeo empieza sin dueño (A10.4). Quita «owner» o «prize».
input-asoiaf-no-inside = Las murallas solo se pueden escalar (A10.1), salvo que un área «inside» marque su interior.
input-asoiaf-not-a-crew = Solo el tipo { $crew } maneja una máquina (A15.1), y esta unidad es { $kind }. Cambia «type» o quita «engine».
input-asoiaf-hidden-engine = Una unidad con máquina no puede ocultarse (A15.2). Quita «may_hide» o «engine».
input-asoiaf-engines-off = Esta máquina queda fuera de la batalla (A15.1). Activa «siege_engines» en el mapa, o quita «engine».
input-asoiaf-no-village = En estas tierras no hay aldea que quemar (A14.9). Dibuja el área sobre una.
input-asoiaf-burning-off = Nadie puede quemar estas tierras (A14.9) si el mapa no activa «advanced_orders».
input-asoiaf-pool = { $name } podría tirar { $dice } dados en una prueba (A1.1), y una tirada admite { $most }. Baja los dados y los dados de bonificación que añaden las reglas de la casa.
input-asoiaf-missile-range = pon «missile» y «range» a la vez, o ninguno (A2.3).
input-asoiaf-unknown-entry = { $owner } usa «{ $key }», que no está en la tabla «{ $table }» ({ $rule }). Usa uno de estos: { $known }.
input-asoiaf-ability = «{ $entry }» no es una habilidad conocida seguida de una cifra (A1.1). Usa una de estas: { $known }.
input-asoiaf-specialty = «{ $entry }» no es una especialidad conocida seguida de una cifra (A1.1). Usa una de estas: { $known }.
input-asoiaf-feeling = «{ $entry }» no es un nombre, dos puntos y una actitud (A12.4). Usa una de estas: { $known }.
input-asoiaf-negative-bonus = los dados de bonificación no pueden ser menos de 0 (A1.1).

## Edad Oscura

input-edad-no-host = { $name } no está con una hueste amiga (E2.2). Pon al héroe en su hexágono.
input-edad-two-virtues = { $name } tiene Autocontrol e Instinto a la vez (E6.3). Deja solo uno.
input-edad-too-much-blood = { $name } tiene { $blood } de sangre, pero solo le caben { $full } (E3.3). Bájala.
input-edad-unled = Ningún héroe manda { $army }, así que nadie puede liderar (E2.1). Marca «leader» en uno.
input-edad-idle-objectives = Los objetivos solo cuentan si «dawn» es «objectives» en el mapa (E13.3). Ponlo así.
input-edad-no-objectives = El alba se decide por objetivos, pero no hay ninguno (E13.3). Añade uno.
input-edad-counterattack-dice = Un contraataque podría tirar hasta { $dice } dados (E9.1), y una tirada admite { $most }. Baja host.min_level en las reglas de la casa.
input-edad-blow-dice = { $name } tiene un golpe de hasta { $dice } dados en un duelo (E10.4), y una tirada admite { $most }. Baja hero.boost_over_trait_max o el «damage» del arma.
input-edad-discipline-dots = escribe «{ $entry }» como una disciplina y sus puntos, por ejemplo «potence 2».
input-edad-weapon-skill = el «skill» de un arma es melee, brawl o archery.
input-edad-power-reach = un poder que daña al enemigo necesita que «reach» sea «close» o «far».
input-edad-needs-weapon = weapons necesita «{ $key }», con el skill «brawl».
input-edad-claws = { $name } tiene «claws» entre sus armas, pero las garras se hacen crecer (E7.3). Dale «protean 2» en su lugar.
input-edad-mortal-disciplines = { $name } tiene disciplinas, que un mortal no puede tener (E3.6). Quítaselas.
input-edad-generation = { $name } tiene una generación desconocida, { $generation }. Elige una de estas: { $known }.
input-edad-past-limit = { $name } tiene { $rating }, más del límite de { $limit } para { $whose }. Bájalo.
input-edad-a-mortal = un mortal (E3.6)
input-edad-a-generation = la generación { $generation } (E3.3)

## Saves

input-not-a-save = no es una partida de Triarii. Elige un archivo .battle escrito por el juego.
input-save-too-large = descomprimido supera el límite de 64 MB, así que no es una partida.
input-save-newer = está en el formato { $format }, y esta versión lee hasta el { $newest }. Actualiza Triarii para abrirla.
input-save-damaged = la partida está dañada: { $cause }. { $fix }
input-save-restore = Recupérala de una copia.
input-save-partly-whole = Sus primeras { $count } entradas están intactas, y el juego ofrece abrirlas en Repeticiones.
input-save-empty = está vacía
input-save-cut-short = está cortada
input-save-corrupt = sus datos comprimidos están corruptos
input-save-edited = la línea { $line } se ha modificado después de guardarla
input-save-no-battle = no contiene ninguna batalla
input-save-in-scenario = su escenario: { $cause }
input-save-in-line = línea { $line }: { $cause }
input-save-malformed = no tiene la estructura de una partida
input-save-bad-value = { $name } falta o tiene un valor imposible
input-save-bad-entry = remite a la entrada { $entry }, que no la precede
input-save-unknown-rules = usa el reglamento «{ $rules }», que esta versión no tiene
input-save-too-many-hexes = su mapa tiene más de { $most } hexágonos
input-save-off-the-map = «{ $name }» está donde su mapa no tiene hexágono
input-save-art-lost = No se pueden mostrar las imágenes de esta batalla, así que se pinta su terreno. Deja su mapa como estaba, o instala su paquete.
input-save-image-lost = Falta la imagen { $image } de esta batalla, así que en su lugar se ve el terreno pintado. Devuélvela a su sitio.

## What the commands print

input-folder-unreadable = no se puede leer la carpeta { $folder } ({ $cause }). El juego sigue sin tus archivos, y mantiene en memoria lo que no pueda guardar. Corrige sus permisos, o apunta TRIARII_HOME a otra carpeta.
input-cannot-write = { $path }: { $cause }. Elige un lugar donde se pueda escribir.
input-reviewing = Analizando
input-review-chances = Probabilidad de ganar de { $side } al final de cada turno: { $chances }
input-filming = Filmando
input-film-needs-suffix = el nombre de una película acaba en uno de { $suffixes }. Añádelo.
input-other-kind-of-file = ya existe y no es un archivo { $suffix }. Elige otro nombre.
input-no-such-entry = no tiene entrada { $at }. Da a --at un valor de 0 a { $last }.
input-scenario-has-no-entries = un escenario no tiene entradas. Usa --at con una partida.
input-save-keeps-dice = una batalla guardada conserva sus dados. Quita --seed y --table-dice.
input-save-is-whole = { $path } está intacta: formato { $format }, { $entries } entradas, resumen { $digest }.
input-rules-agree = Las reglas actuales coinciden con ella.
input-rules-differ = Las reglas actuales difieren, pero se puede reproducir.
input-left-out = Se omite: { $problem }
input-versus = { $first } contra { $second }
input-kit-open = Abre { $project } en Tiled, y edita { $map }.
input-kit-preview = Míralo según guardas:  triarii preview "{ $map }"
input-fault-counts = Errores: { $errors }. Avisos: { $warnings }.
input-no-faults = No se han encontrado fallos.
input-hex-counts = { $total } hexágonos: { $counts }
input-without-terrain = sin terreno
input-lab-fighting = Combatiendo
input-lab-stopped = Detenido tras { $done } de { $total } batallas.
input-lab-worker-died = Un proceso ha muerto tras { $done } de { $total } batallas, quizá por falta de memoria. Prueba de nuevo con menos --jobs.
input-lab-failed = La batalla con semilla { $seed } ha fallado, y queda guardada en { $path }.
input-lab-title = { $title }: { $count } batallas en { $s } s
input-lab-interval = de { $low } a { $high }
input-lab-drawn = Empates
input-lab-length = Duración: { $median } turnos (mediana), de { $least } a { $most }
input-column-id = Id
input-column-title = Título
input-column-rules = Reglas
input-column-sides = Bandos
input-column-turns = Turnos habituales
input-column-name = Nombre
input-column-class = Clase
input-column-hex = Hexágono
input-column-rotation = Rotación
input-column-properties = Propiedades
input-column-turn = Turno
input-column-entry = Entrada
input-column-cost-to = En contra de
input-column-cause = Causa
input-column-what = Qué ocurrió
input-column-side = Bando
input-column-player = Jugador
input-column-wins = Victorias
input-column-rate = Tasa
input-column-interval = Intervalo del 95%
input-column-losses = Bajas medias

## Usage and help

input-usage-heading = uso:
input-usage-arguments = argumentos:
input-usage-options = opciones:
input-usage-help = muestra esta ayuda y termina
input-usage-required = faltan estos argumentos: { $names }
input-usage-unrecognised = argumentos desconocidos: { $names }
input-usage-needs-value = necesita un valor
input-usage-takes-no-value = no admite ningún valor
input-usage-bad-choice = { $value } no es uno de estos: { $names }
input-usage-not-whole = «{ $value }» no es un número entero de { $most } cifras como mucho
input-usage-not-positive = «{ $value }» no es un número entero de 1 a { $most }
input-usage-players = indica dos de { $players }, separados por una coma
input-usage-size = indica un tamaño como 1600x1000, de 16 a { $most }
input-help-triarii = Un wargame de hexágonos para jugar por turnos en un ordenador. Sin orden, abre la portada.
input-help-commands = órdenes
input-help-play = libra una batalla, o sigue una guardada
input-help-replay = reproduce una batalla guardada
input-help-list = enumera los escenarios
input-help-simulate = libra batallas sin ventana
input-help-verify = lee una partida y la coteja con las reglas
input-help-render = dibuja un escenario o una partida en una imagen
input-help-review = dice dónde se ganó y se perdió una batalla
input-help-film = escribe una batalla como un breve mapa animado
input-help-report = escribe el informe de una batalla en una página web
input-help-new = crea un escenario jugable con su proyecto de Tiled
input-help-check = enumera todos los fallos de unos mapas
input-help-preview = muestra un mapa y sus fallos mientras lo editas
input-help-inspect = muestra lo que se lee de un mapa
input-help-armies = enumera las listas de ejército
input-help-quick = crea una batalla en un campo nuevo, como un kit
input-help-two-armies = el atacante y el defensor: ids de listas, archivos de ejército o nombres de tus propios ejércitos
input-help-field-seed = la semilla que sortea el campo, y todo lo que no se indique
input-help-pack = reúne un escenario en un solo archivo, para enviarlo
input-help-unpack = extrae los archivos de un paquete, para editarlos
input-help-json = imprime JSON y nada más
input-help-id-or-path = el id de un escenario incluido, o una ruta
input-help-seed = la semilla de los dados
input-help-level = lo bien que juega el ordenador; por defecto captain
input-help-computer = un bando para el ordenador
input-help-table-dice = teclea el resultado de dados de verdad
input-help-games = 20 por defecto
input-help-first-seed = de la primera batalla
input-help-players = uno por bando, de entre { $players }; por defecto computer,computer
input-help-jobs = por defecto, todos los núcleos
input-help-save-to = guarda todas las batallas
input-help-at = desde 0; por defecto, la última

## The window

input-no-display = Triarii no ha encontrado una pantalla donde abrir su ventana. Ejecútalo desde un escritorio. Las órdenes list, simulate, verify, render, report, check e inspect no la necesitan.
