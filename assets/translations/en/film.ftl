film-make = Make a film
film-drawing = Drawing
film-writing = Writing the file
film-opening = { $first } against { $second }
film-marching = The armies manoeuvre.
film-shooting = Missiles fly.
film-fighting = Hard fighting, and nobody gives way.
film-lost =
    { $more ->
        [yes] { $side } loses { $pieces }, among others.
       *[no] { $side } loses { $pieces }.
    }
