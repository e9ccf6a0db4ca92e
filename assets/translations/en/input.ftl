## Files

input-is-a-folder = this is a folder. Name a file inside it.
input-not-a-file = this is not an ordinary file.
input-file-too-large = the file is larger than the limit of 64 MB.
input-no-such-file = there is no such file. Check the name and folder.
input-unreadable = the file cannot be read ({ $cause }).
input-not-utf-8 = line { $line } is not UTF-8 text. Save the file as UTF-8.
input-os-denied = permission denied
input-os-missing = no such file or directory
input-os-full = no space left on device
input-os-read-only = the disk is read-only
input-os-folder = it is a folder
input-os-not-a-folder = part of the path is not a folder
input-os-exists = a file is in the way
input-os-long-name = the name is too long
input-os-bad-name = the system does not allow that name
input-os-device = the disk does not respond
