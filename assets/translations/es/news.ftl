## Banners

news-fallen = Ha caído { $piece }
news-near-breaking = { $side }: cerca de la derrota
news-broken = { $side }: al límite
news-gauge = { $label }: { $value } de { $limit }
news-objective = Un objetivo cambia de manos
news-fell-to = { $what } El golpe vino de { $by } ({ $cause }).
news-arrival = Refuerzos para { $side }
news-arrived = Ya en el campo: { $pieces }.
news-departed = A salvo
news-released = Se acabó la espera
news-ground = El terreno cambia
news-penalty = Un duro golpe

## La carta de un suceso

news-untitled = Nuevas del campo
news-put-away = Guardar la carta. Queda en la crónica.

## La crónica

news-quick = Rápido: { $what }
news-moved-together = Se mueven { $first } y { $more } más.
news-came-together = Entran en el campo { $first } y { $more } más.
news-told = { $title }: { $words }
news-ended =
    { $ended }
    { $first }
    { $second }

## The digest

news-digest = Jugada de { $side }
news-summary =
    { $moved ->
        [0] Nadie se movió
        [one] Se movió una pieza
       *[other] Se movieron { $moved } piezas
    }{ $shots ->
        [0] {""}
        [one] ; un disparo
       *[other] ; { $shots } disparos
    }{ $fights ->
        [0] {""}
        [one] ; un combate
       *[other] ; { $fights } combates
    }.
news-rise = { $label }: { $side } +{ $rise }.
news-more = Y { $more } más, en la crónica.
news-loss = { $piece } (−{ $lost })
news-worn =
    Desgaste: { $worn }{ $more ->
        [0] {""}
       *[other] , además de { $more } más
    }.
