# says: A batch is the photos that were in the array
# fails: reports each batch once, when its last upload has ended
s/^- (void)upload:(NSArray<NSString \*> \*)photos {/&\n  dispatch_async(dispatch_get_global_queue(0, 0), ^{\n    [self start:photos];\n  });\n}\n\n- (void)start:(NSArray<NSString *> *)photos {/
