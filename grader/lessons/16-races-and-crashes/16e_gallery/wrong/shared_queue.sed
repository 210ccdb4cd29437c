# A gallery that is waiting holds up the next one.
# passes: goes on after a download fails
# fails: can be released during a download
s/dispatch_queue_create("waiting", DISPATCH_QUEUE_SERIAL)/disk_queue()/
