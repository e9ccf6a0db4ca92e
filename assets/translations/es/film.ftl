film-make = Crear película
film-drawing = Dibujando
film-writing = Escribiendo el archivo
film-opening = { $first } contra { $second }
film-marching = Los ejércitos maniobran.
film-shooting = Vuelan los proyectiles.
film-fighting = Se lucha duro, y nadie cede.
film-lost =
    { $more ->
        [yes] { $side } pierde a { $pieces }, entre otros.
       *[no] { $side } pierde a { $pieces }.
    }
