# fails: pays one withdrawal at a time, with no deadlock
s/_queue = dispatch_queue_create.*/_queue = network_queue();/
