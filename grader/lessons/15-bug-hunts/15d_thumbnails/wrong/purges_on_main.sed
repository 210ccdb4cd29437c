# fails: mends report 2, the closed albums
s/dispatch_async(strongSelf->_queue,/dispatch_async(dispatch_get_main_queue(),/
