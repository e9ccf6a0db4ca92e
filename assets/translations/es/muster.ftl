## La lista

muster-roll = Registro de tropas
muster-armies = Ejércitos
muster-characters = Personajes
muster-new-army = Nuevo ejército
muster-new-character = Nuevo personaje
muster-like = Como { $name }
muster-no-armies = Aún no hay ninguno. Compra uno de una lista, o guarda los supervivientes de una batalla.
muster-no-characters = Aún no tienes personajes para este reglamento.
muster-files = Cada uno es un archivo TOML que puedes editar o enviar, en las carpetas armies y characters de { $folder }
muster-damaged = no se puede leer
muster-delete = Borrar
muster-delete-text = Su archivo se queda en la carpeta, con .bak añadido al nombre.
muster-look-away = Este ejército es privado. Pide al otro jugador que no mire.
muster-show = Mostrarlo

## Los editores

muster-keep = Guardar
muster-not-kept = No se ha guardado
muster-mend-first = Corrige antes lo que está marcado en rojo.
muster-drop = ¿Descartar los cambios?
muster-drop-text = No se han guardado.
muster-drop-yes = Descartarlos
muster-army = Ejército
muster-fight = Luchar con él
muster-private = Privado
muster-private-tip = Sus tropas no se muestran a nadie hasta la presentación de una batalla, y todo despliegue se hace en secreto.
muster-spent = { $spent } de { $budget } puntos
muster-offer = { $points } puntos · { $fixed ->
        [yes] { $most }
       *[no] de { $least } a { $most }
    } · { $post }
muster-no-more = La lista no permite más en un ejército de este tamaño.
muster-too-dear = No quedan puntos suficientes.
muster-fill = Gastar el resto
muster-add-own = Añadir un personaje mío
muster-rest = Descansar y curar
muster-rest-tip = Borra todos los impactos y heridas. Los muertos siguen muertos.
muster-dismiss = Licenciar
muster-post-screen = Avanzada
muster-post-front = Primera
muster-post-second = Segunda
muster-post-reserve = Reserva
muster-post-wings = Alas
muster-post-tip = Su lugar en la línea de batalla.
muster-fallen = Los caídos
muster-summary =
    { $hurts ->
        [none] { $rating }
       *[some] { $hurts } · { $rating }
    }
muster-troops = { $kind } · { $rating }
muster-hurt-hits = impactos { $count }
muster-hurt-damage = daño { $count }
muster-hurt-injuries = heridas leves { $count }
muster-hurt-wounds = heridas graves { $count }
muster-hurt-lethal = letales { $count }
muster-hurt-aggravated = agravadas { $count }
muster-hurt-blood = sangre { $count }

## La ficha de un personaje

muster-sheet = Ficha de personaje
muster-ratings = Valores
muster-rank = Rango
muster-initiative = Iniciativa
muster-range = Radio
muster-lines = Órdenes de línea
muster-strategy = Estrategia
muster-charisma = Carisma
muster-overall = Comandante en jefe
muster-minor = Tribuno o prefecto
muster-abilities = Habilidades
muster-specialties = Especialidades
muster-arms = Armas
muster-armour = Armadura
muster-main = Arma
muster-off = Otra mano
muster-spare = De repuesto
muster-weapons = Armas
muster-mounted = A caballo
muster-standing-title = En el ejército
muster-role = Papel
muster-disposition = Actitud
muster-injuries = Heridas leves
muster-wounds = Heridas
muster-physical = Físicos
muster-mental = Sociales y mentales
muster-nature = Naturaleza
muster-generation = Generación
muster-mortal = Mortal
muster-disciplines = Disciplinas
muster-tonight = Esta noche
muster-leader = Dirige el ejército
muster-blood = Sangre
muster-lethal = Heridas letales
muster-aggravated = Heridas agravadas

## Supervivientes

muster-keep-survivors = Guardar supervivientes
muster-survivors-text = El ejército pasa al registro de tropas con sus bajas y heridas, listo para el próximo combate, y el Narrador recibe una página con los caídos. ¿Qué bando?
muster-both = Los dos
muster-after = { $name }, tras { $battle }
muster-kept-in-armies = «{ $name }» está entre tus ejércitos.
muster-kept-in-characters = «{ $name }» está entre tus personajes.
muster-left-out = Estos viven, pero no pueden seguir con él: { $names }.
muster-none-left = No queda nadie de { $name }.
muster-read-page = Abrir la página
muster-sheet-written = La página del Narrador es { $path }
muster-turned = se pasó al enemigo
muster-scattered = se dispersó
muster-unhurt = sin daño
muster-sheet-living = Los que viven
muster-sheet-lost = Caídos o capturados
muster-sheet-troops = Tropas que quedan
muster-sheet-troops-lost = Tropas perdidas

## Un duelo o un parlamento sin batalla

muster-blow-by-blow = Paso a paso
muster-duel = Duelo
muster-parley = Parlamento
muster-start-duel = Iniciar un duelo
muster-start-parley = Iniciar un parlamento
muster-duel-opens = desafía
muster-parley-opens = lo pide
muster-against = con { $name }
muster-needs-two = Hacen falta dos personajes de este reglamento.
muster-seconds = Padrinos de { $name }
muster-title-duel = { $first } contra { $second }
muster-title-parley = { $first } habla con { $second }
muster-briefing-duel = Dos se encuentran en un claro, sin ejércitos a la espalda, y luchan hasta que uno cae vencido.
muster-briefing-parley = Dos se encuentran en un claro para hablar. Quien agote la Compostura del otro impone sus condiciones, las que diga el Narrador.
muster-aim-duel = Vence a { $enemy }.
muster-aim-parley = Haz que { $enemy } acepte tus condiciones.
muster-terms-duel = Si los dos siguen en pie tras el último asalto, hay empate.
muster-terms-parley = Si ninguno ha cedido tras el último intercambio, hay empate.
muster-verdict-duel =
    { $winner ->
        [none] Ninguno pudo con el otro.
       *[some] { $winner } ganó el duelo.
    }
muster-verdict-parley =
    { $winner ->
        [none] Se separaron sin acuerdo.
       *[some] { $winner } se impuso en el parlamento.
    }
muster-health-lost = Salud perdida
muster-composure-lost = Compostura perdida
muster-standing = { $measure }: { $lost } de { $limit }
