# A composer that is closed before the global queue starts loses its message.
# fails: sends every message, even if it is closed
s/^- (void)send:(NSString \*)text {/&\n  __weak Composer *weakSelf = self;\n  dispatch_async(dispatch_get_global_queue(0, 0), ^{\n    [weakSelf post:text];\n  });\n}\n\n- (void)post:(NSString *)text {/
