# fails: reports each batch once, when its last upload has ended
# says: returns without waiting
s/^- (void)upload:.*{/&\n  dispatch_sync(network_queue(), ^{});/
