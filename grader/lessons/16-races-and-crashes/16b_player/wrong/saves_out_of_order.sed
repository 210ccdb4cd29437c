# An older bookmark can overwrite a newer one.
# fails: saves its bookmark when it is released
# says: in the order of the releases
s/dispatch_async(disk_queue()/dispatch_async(dispatch_get_global_queue(0, 0)/
s/save_bookmark(title, bookmark);/dispatch_sync(disk_queue(), ^{ & });/
