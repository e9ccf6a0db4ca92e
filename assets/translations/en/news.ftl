## Banners

news-fallen = { $piece } has fallen
news-near-breaking = { $side } is near breaking
news-broken = { $side } is at breaking point
news-gauge = { $label }: { $value } of { $limit }
news-objective = An objective changes hands
news-fell-to = { $what } The blow came from { $by } ({ $cause }).
news-arrival = Reinforcements for { $side }
news-arrived = Now on the field: { $pieces }.
news-departed = Safely away
news-released = The waiting is over
news-ground = The ground changes
news-penalty = A heavy blow

## An event's card

news-untitled = News from the field
news-put-away = Put the card away. It stays in the chronicle.

## The log

news-quick = Quick: { $what }
news-moved-together = { $first } and { $more } more moved.
news-came-together = { $first } and { $more } more came onto the field.
news-told = { $title }: { $words }
news-ended =
    { $ended }
    { $first }
    { $second }

## The digest

news-digest = { $side }'s moves
news-summary =
    { $moved ->
        [0] Nobody moved
        [one] One piece moved
       *[other] { $moved } pieces moved
    }{ $shots ->
        [0] {""}
        [one] ; one shot
       *[other] ; { $shots } shots
    }{ $fights ->
        [0] {""}
        [one] ; one fight
       *[other] ; { $fights } fights
    }.
news-rise = { $label }: { $side } +{ $rise }.
news-more = And { $more } more, in the chronicle.
news-loss = { $piece } (−{ $lost })
news-worn =
    Worn down: { $worn }{ $more ->
        [0] {""}
       *[other] , with { $more } more
    }.
