ui-this-language = Español

## Everywhere

ui-back = Volver
ui-cancel = Cancelar
ui-close = Cerrar
ui-done = Listo
ui-continue = Continuar
ui-remove = Quitar
ui-skip = Saltar
ui-working = Calculando…
ui-written = Guardado en { $path }
ui-not-written = No se ha guardado nada. { $cause }
ui-file-exists = { $path } ya existe. Elige otro nombre.
ui-file-text = Escribe el nombre de un archivo nuevo o de una carpeta.
ui-folder-text = Indica una carpeta en la que se pueda escribir.
ui-cannot-open = No se puede abrir este archivo
ui-open-what-is-whole = Abrir la parte intacta
ui-crashed = Algo ha fallado
ui-crashed-text =
    Triarii ha sufrido un error interno.{ $save ->
        [none] {""}
       *[kept] {" "}La batalla está guardada como { $save }; retómala con Continuar.
    }{ $log ->
        [none] {""}
       *[kept] {" "}Los detalles están en { $log }.
    }

## Title

ui-motto = Tres juegos de guerra en un tablero
ui-learn = Aprender
ui-battles = Batallas
ui-replays = Repeticiones
ui-settings = Ajustes
ui-credits = Créditos
ui-quit = Salir
ui-drop-note = Suelta en la ventana un mapa de Tiled o una batalla guardada para abrirlos.
ui-credits-text =
    Triarii es una adaptación no oficial hecha por aficionados, con licencia MIT. No usa textos, ilustraciones ni logotipos de ninguna editorial.

    SPQR es de Richard Berg y Mark Herman (GMT Games); la secuencia de choque sigue el tutorial de Ferran. Canción de Hielo y Fuego, el juego de rol, es de Robert J. Schwalb (Green Ronin). Edad Oscura: Vampiro es de White Wolf; sus reglas de batalla son de Mu (CC BY-SA).

    Tipografías: Cinzel y Source Sans Pro (SIL Open Font License). Iconos: Material Design Icons (Apache 2.0).

## Choosing a battle

ui-learn-note = Cada lección es una batalla pequeña con unos pocos objetivos. Vale cualquier jugada legal.
ui-you-play = Tú llevas: { $sides }
ui-your-scenarios = Tus mapas aparecen aquí si los guardas en { $folder }. Suelta en esta ventana el paquete de un amigo para añadirlo.
ui-has-faults =
    { $count ->
        [one] Tiene un fallo.
       *[other] Tiene { $count } fallos.
    } Haz clic para ver dónde.
ui-usual-length = unos { $turns } turnos
ui-longest = hasta { $turns } turnos
ui-rules-and-length = { $rules } · { $length }
ui-begin = Empezar
ui-person = Persona
ui-computer = Ordenador
ui-table-dice = Dados reales en toda tirada
ui-table-dice-tip = El juego pide cada tirada, y tú escribes lo que salga o le dejas tirar esa vez.
ui-hero-dice = Dados reales solo para héroes
ui-hero-dice-tip = Tú tiras por héroes, líderes y personajes, y el juego tira por las tropas.
ui-preview-status =
    { $errors ->
        [0] Listo para jugar
        [one] 1 error
       *[other] { $errors } errores
    }{ $warnings ->
        [0] {""}
        [one] , 1 aviso
       *[other] , { $warnings } avisos
    }
ui-preview-events = Sucesos
ui-trial-start = Librarla { $battles } veces
ui-trial-tip = El ordenador lleva los dos bandos en segundo plano, y ves quién gana, cómo y cuándo, y qué sucesos ocurren. Guardar el mapa borra los resultados.
ui-trial-stop = Dejar de luchar
ui-trial-heading = { $fought } de { $battles } batallas libradas
ui-trial-wins = Gana { $side }
ui-trial-waiting = La primera batalla está en curso.
ui-trial-watch = Haz clic en un final para ver su ejemplo.
ui-trial-turns =
    { $spread ->
        [0] en el turno { $usual }
       *[other] en los turnos { $first } a { $last }, lo normal en el { $usual }
    }
ui-trial-finish =
    { $winner ->
        [none] Empate
       *[some] { $winner }
    } × { $count }, { ui-trial-turns }
ui-trial-fired = Ocurrió en { $count } de { $battles }, { ui-trial-turns }
ui-trial-never-fired = No ocurrió nunca
ui-trial-failed = El propio juego falló en { $battles } de ellas. Haz clic para ver dónde se detuvo una.
ui-trial-broken = Las batallas se han detenido porque terminó un proceso que las libraba. Inténtalo de nuevo.
ui-preview-note = Se vuelve a leer cada vez que guardas en Tiled.

## Library

ui-no-saves = Aún no hay batallas. Se guardan aquí mientras juegas.
ui-nothing-deleted = No se ha borrado nada.
ui-show-deleted = Ver borradas
ui-replay = Repetición
ui-rename = Renombrar
ui-delete = Borrar
ui-restore = Restaurar
ui-deleted = Borrada. Puedes recuperarla en «Ver borradas».
ui-restored = Vuelve a estar en la biblioteca.
ui-save-a-copy = Exportar
ui-film = Película
ui-write-report = Crear informe
ui-save-status = { $scenario } · Turno { $turn } · { $result }
ui-unfinished = Sin terminar
ui-drawn = Empate
ui-won-by = Victoria: { $side }

## Battle

ui-turn-and-phase =
    { $turn ->
        [0] { $phase }
       *[other] Turno { $turn } de { $limit } · { $phase }
    }
ui-rules = Reglas
ui-contents = Índice
ui-menu = Menú
ui-resume = Reanudar
ui-leave = Salir de la batalla
ui-ground-at = { $at }: { $ground }
ui-ground =
    { $level ->
        [0] { $terrain }
       *[other] { $terrain }, nivel { $level }
    }
ui-hexside-water = { $kind } al { $ways }
ui-hexside-bridge = puente al { $ways }
ui-hexside-gateway = portón al { $ways }
ui-hexside-protects = protegido por un { $kind } al { $ways }
ui-hexside-faces = al pie de un { $kind } al { $ways }
ui-compass =
    { $point ->
        [0] norte
        [1] noreste
        [2] este
        [3] sureste
        [4] sur
        [5] suroeste
        [6] oeste
       *[7] noroeste
    }
ui-select = Elegir { $piece }
ui-more = Más
ui-suggested = Lo sugerido
ui-no-options = No hay ningún objetivo posible.
ui-pick-a-target = Luego haz clic en un hexágono o una ficha marcados en el mapa.
ui-press-first = Elige antes la orden: { $orders }.
ui-no-groups = Ahora no se puede elegir un grupo.
ui-undo = Deshacer
ui-undo-sealed = Solo se deshace hasta la última tirada o revelación. El menú anula más, si ambos jugadores aceptan.
ui-redo = Rehacer
ui-hint = ¿Qué haría el ordenador?
ui-hint-draft = Pista: esto haría el ordenador. Confírmalo, cámbialo o deshazlo.
ui-hint-private = La pista es secreta. Abre tu vista y vuelve a pedirla.
ui-habit-always = Siempre
ui-habit-never = Nunca
ui-habit-always-tip = { $kind }: hacerlo ahora y siempre, sin preguntar. La pregunta se reactiva en el menú.
ui-habit-never-tip = { $kind }: rechazarlo ahora y siempre, sin preguntar. La pregunta se reactiva en el menú.
ui-ask-again = Volver a preguntar: { $kind } ({ $side }, { $habit })
ui-habit-ask = Preguntar siempre
ui-habit-ask-tip = { $kind }: parar y preguntar cada vez, incluso a ritmo rápido.
ui-habits-tip = Responder igual a todas las preguntas como esta
ui-stop-asking = Dejar de preguntar: { $kind } ({ $side })
ui-pace-quick = Rápido
ui-pace-every_choice = Cada decisión
ui-pace-quick-tip = Las preguntas de rutina, como los disparos de reacción o las huidas, se responden por ti con sensatez y se anotan.
ui-pace-every_choice-tip = Se te pregunta todo lo que las reglas dejan en tus manos.
ui-quick-for = Ritmo rápido para { $side }
ui-think-again-tip = Muestra las opciones de { $side }, con sus probabilidades. Sigue aquí hasta que se dé la próxima orden.
ui-warning = { $warning } Pulsa otra vez para seguir adelante.
ui-computer-waits = El ordenador mueve por { $side } en un momento, salvo que intervengas.
ui-computer-moves = El ordenador está moviendo ({ $side }).
ui-computer-plays = El ordenador lleva: { $side }
ui-change-seats = Cambiar quién juega
ui-change-seats-text = Esta batalla tiene secretos, y quien ocupa un asiento ve los de ese bando. Ambos jugadores deben estar de acuerdo, y queda anotado.
ui-take-back = Anular la última jugada
ui-take-back-text = Esto anula una tirada o una revelación, así que ambos jugadores deben aceptarlo. Queda anotado, y la misma orden sacará los mismos dados.
ui-we-agree = Aceptamos
ui-own-view = Mi vista
ui-shared-view = Vista común
ui-private-question = Hay una pregunta privada. Abre tu vista para verla.
ui-curtain = Solo para { $side }
ui-curtain-text = El otro jugador debe apartar la vista hasta que se le devuelva la pantalla.
ui-curtain-shared = Devuelve la pantalla
ui-curtain-shared-text = Lo que sigue es para ambos jugadores.
ui-see-the-map = Plegar para ver el mapa
ui-tool-fold = Plegar o desplegar el panel lateral ({ $key })
ui-tool-fit = Encuadrar la batalla ({ $key })
ui-tool-minimap = Minimapa ({ $key })
ui-tool-threats = Hexágonos que amenaza el enemigo (o mantén { $key })
ui-tool-sight = Qué se ve desde el hexágono señalado (o mantén { $key })
ui-tool-recap = Qué se ha movido desde tu último turno (o mantén { $key })
ui-estimate = Estimación a partir de una muestra de tiradas.
ui-modifier-total = { $signed }
ui-modifier-base = { $value }
ui-modifier-multiplier = ×{ $value }
ui-modifier-dice =
    { $signed } { $count ->
        [one] dado
       *[other] dados
    }
ui-modifier-bonus_dice =
    { $signed } { $count ->
        [one] dado extra
       *[other] dados extra
    }
ui-modifier-difficulty = { $signed } de dificultad
ui-modifier-column = { $signed } col.
ui-lesson-close = Cerrar la lección y seguir jugando
ui-lesson-done = Fin de la lección. Lucha hasta el final; con F1 tienes todas las reglas.
ui-lesson-watch = Observa al enemigo; el siguiente objetivo llega cuando te toque.
ui-torn-save = El final de esta partida guardada está cortado, así que la batalla sigue desde la orden anterior.
ui-rules-changed = Las reglas han cambiado desde que se guardó la batalla, así que su último paso empieza de nuevo.
ui-autosave-failed = La batalla no se puede guardar y solo está en memoria. { $cause }
ui-save-elsewhere = Guardar en otro sitio
ui-unsaved = La batalla no está guardada
ui-unsaved-text = No se puede escribir en su carpeta. Cancela y elige «Guardar en otro sitio» para conservarla.
ui-leave-anyway = Salir y perderla

## Log and timeline

ui-chronicle = Crónica
ui-result = Resultado
ui-total = { $total }
ui-total-against = { $total } contra { $difficulty }
ui-successes-at = { $total } a { $difficulty }+
ui-chance-of-this = Probabilidad del resultado
ui-chance = { $chance }
ui-rule = Regla { $number }
ui-go-there = Ir allí
ui-entry-of = Entrada { $entry } de { $last }
ui-both-sides = Ambos
ui-back-to-now = Al presente
ui-play-from-here = Jugar desde aquí
ui-branch-name = { $title }, desde el turno { $turn }
ui-branch-secrets-text = Esta batalla no ha terminado y guarda secretos que una variante podría desvelar. Ambos jugadores deben aceptarlo, y queda anotado.
ui-bookmark = Marcador
ui-bookmark-text = Una nota para este momento:
ui-timeline-turn-back = Turno anterior (Mayús { $back })
ui-timeline-activation-back = Activación anterior (Ctrl { $back })
ui-timeline-step-back = Entrada anterior ({ $back })
ui-timeline-play = Reproducir o pausar ({ $play })
ui-timeline-step-on = Entrada siguiente ({ $on })
ui-timeline-activation-on = Activación siguiente (Ctrl { $on })
ui-timeline-turn-on = Turno siguiente (Mayús { $on })
ui-timeline-bookmark = Marcar este momento ({ $mark })
ui-timeline-speed = Velocidad de la repetición

## After the battle

ui-aftermath = Tras la batalla
ui-victory = Victoria: { $side }
ui-a-draw = Empate
ui-unfinished-at = Sin terminar, en el turno { $turn }
ui-watch-replay = Ver la repetición
ui-fight-again = Volver a jugar
ui-tab-story = La batalla
ui-tab-luck = Suerte
ui-strength = Fuerza, turno a turno
ui-turning-points = Momentos decisivos
ui-no-blows = Ningún golpe inclinó la balanza.
ui-losses-of = Bajas: { $side }
ui-losses =
    { $share } de su fuerza{ $count ->
        [0] , y ninguna ficha.
       *[other] : { $pieces }.
    }
ui-luckier-than = { $side }: más suerte que en cerca del { $share } de las batallas
ui-luck-roll = Tirada
ui-luck-rolls = Veces
ui-luck-got = Real
ui-luck-expected = Esperado
ui-luck-swing = Suerte
ui-luck-note = Cada valor esperado es exacto, según las probabilidades en el momento de tirar; cuanto más alto, mejor para el bando que tiró, y por eso el daño que sufrió lleva signo menos. La cifra global es una aproximación normal.
ui-end-of-turn =
    { $turn ->
        [0] El campo antes de la batalla
       *[other] Turno { $turn }
    }

## Settings

ui-settings-faults = No se han podido leer algunos ajustes
ui-settings-faults-text = Los demás se aplican. Corrige { $path } o cambia cualquier ajuste para escribirlo de nuevo.{ $kept ->
        [none] { "" }
       *[other] { " " }Queda una copia en { $kept }
    }
ui-settings-unreadable = { $cause }
ui-settings-not-json = La línea { $line } no es JSON. Busca una coma, unas comillas o una llave de más o de menos.
ui-settings-bad-value = Línea { $line }: «{ $name }» no puede ser { $value }. { $name ->
        [scale] Escribe un número de 100 a 200, o null.
        [volume] Escribe un número de 0 a 100.
        [language] Escribe "en", "es" o null.
        [full_screen] Escribe true o false.
        [reduced_motion] Escribe true o false.
       *[other] Bórralo.
    }
ui-settings-bad-command = Línea { $line }: no hay ninguna acción llamada «{ $name }».
ui-settings-bad-key = Línea { $line }: «{ $name }» no puede tener la tecla { $value }. Indica una como "u" o "f5"; los dígitos, Mayús, Ctrl y Alt están reservados.
ui-settings-key-taken = Línea { $line }: «{ $name }» no puede tener la tecla { $value }, que una línea anterior da a otra acción.
ui-settings-not-saved = Los ajustes ya se aplican, pero no se han podido guardar: { $cause }
ui-automatic = Automático
ui-on = Sí
ui-off = No
ui-setting-language = Idioma
ui-setting-scale = Escala de la interfaz
ui-setting-full_screen = Pantalla completa
ui-setting-volume = Volumen
ui-setting-counters = Fichas de cartón
ui-setting-reduced_motion = Menos animaciones
ui-scale-limited = Esta ventana admite hasta el { $scale }%. Agrándala si quieres más.
ui-keys = Teclas
ui-reset-keys = Restablecer teclas
ui-key-return = Intro
ui-key-escape = Esc
ui-key-space = Espacio
ui-key-up = Arriba
ui-key-down = Abajo
ui-key-left = Izquierda
ui-key-right = Derecha
ui-press-a-key = Pulsa una tecla
ui-fixed-keys = Del 1 al 9 pulsan los botones numerados. Ctrl fija un punto de paso, Mayús añade a un grupo y Alt prevé el ataque enemigo.
ui-command-finish = Terminar o confirmar
ui-command-act = Actuar en el cursor
ui-command-cancel = Cancelar o menú
ui-command-next_piece = Siguiente ficha lista
ui-command-buttons = Recorrer los botones
ui-command-undo = Deshacer
ui-command-redo = Rehacer
ui-command-turn_left = Girar a la izquierda
ui-command-turn_right = Girar a la derecha
ui-command-cursor_up = Cursor arriba
ui-command-cursor_down = Cursor abajo
ui-command-cursor_left = Cursor izquierda
ui-command-cursor_right = Cursor derecha
ui-command-pan_up = Mapa arriba
ui-command-pan_down = Mapa abajo
ui-command-pan_left = Mapa izquierda
ui-command-pan_right = Mapa derecha
ui-command-zoom_in = Acercar
ui-command-zoom_out = Alejar
ui-command-fit = Encuadrar la batalla
ui-command-minimap = Minimapa
ui-command-threats = Ver amenazas
ui-command-sight = Ver línea de visión
ui-command-hide = Ocultar fichas
ui-command-recap = Ver últimas jugadas
ui-command-fold = Plegar el panel
ui-command-own_view = Mi vista
ui-command-hint = Pista
ui-command-step_back = Paso atrás
ui-command-step_on = Paso adelante
ui-command-play = Reproducir
ui-command-bookmark = Marcador
ui-command-roster = Estado de fuerzas
ui-command-ways = Cómo se gana y se pierde
ui-command-rules = Reglas
ui-command-full_screen = Pantalla completa
