# A load is lost if the cache is released before its queue has run.
# fails: mends report 2, the closed albums
/^- (void)load:/,/^}/{
s/^  dispatch_async(_queue, ^{/  __weak Thumbnails *weakSelf = self;\n&\n    Thumbnails *self = weakSelf;\n    if (!self)\n      return;/
s/_images\|_waiting/self->&/g
}
