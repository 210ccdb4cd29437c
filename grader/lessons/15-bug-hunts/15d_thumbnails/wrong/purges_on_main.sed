# Only a post on the main thread empties the cache at once.
# fails: mends report 2, the closed albums
# says: A background thread posts
/^- (void)watchMemory/,/^}/{
s/^    dispatch_async(strongSelf->_queue,/    if (!NSThread.isMainThread)\n      return dispatch_async(dispatch_get_main_queue(), ^{\n        [NSNotificationCenter.defaultCenter postNotification:note];\n      });\n&/
}
