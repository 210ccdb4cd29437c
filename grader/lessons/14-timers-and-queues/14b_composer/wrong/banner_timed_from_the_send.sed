# It takes every message to arrive two seconds after it was sent.
# fails: shows its banner for 30 seconds, and is freed meanwhile if it is closed
# says: keeps the network queue busy
/dispatch_time_t later/d
s/^- (void)send:(NSString \*)text {/&\n  dispatch_time_t later = dispatch_time(DISPATCH_TIME_NOW, 32 * NSEC_PER_SEC);/
s/didSend:text/& hideAt:later/
s/didSend:(NSString \*)text/& hideAt:(dispatch_time_t)later/
