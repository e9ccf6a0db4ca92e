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
