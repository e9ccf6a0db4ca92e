## Banners

news-fallen = { $piece } has fallen
news-near-breaking = { $side } is near breaking
news-broken = { $side } is at breaking point
news-gauge = { $label }: { $value } of { $limit }
news-objective = An objective changes hands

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
