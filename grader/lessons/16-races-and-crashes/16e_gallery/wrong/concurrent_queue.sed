# fails: goes on after a download fails
s/DISPATCH_QUEUE_SERIAL/DISPATCH_QUEUE_CONCURRENT/
