# fails: can be released during a download
# says: shows nothing more
s/show_picture(name);/dispatch_async(dispatch_get_main_queue(), ^{ & });/
