// Hunt. Each album of a photo app has one of these caches, and thumbnails.h
// says what it promises. It is always compiled under ARC. Users have sent three
// reports.
//
// Report 1: "When I walk out of range of my Wi-Fi, a few photos show a spinner
// that never stops. They stay like that when I am back, however often I scroll
// past them. I never see the 'could not load' icon."
//
// Report 2: "Each album that I look at adds 30 MB to the app, and closing the
// album gives none of it back."
//
// Report 3: "Small albums are fine. In my big holiday album I scroll for a
// while, and then no more photos load and the whole app freezes."

#import "thumbnails.h"

// Fetches one image, and tries again if it must.
@interface Download : NSObject
@property(nonatomic, copy) ImageSource source;
@property(nonatomic, copy) NSString *name;
@property(nonatomic, copy) Delivery completion;
@property(nonatomic, assign) NSUInteger failures;
- (void)start;
@end

@implementation Download

- (void)start {
  self.source(self.name, ^(NSString *image) {
    if (image || ++self.failures == MOST_TRIES)
      self.completion(image);
    else
      [self startLater];
  });
}

- (void)startLater {
  // Report 1: nothing else owns a download, so with a weak capture it was freed
  // before it could try again. The queue owns this block, so there is no cycle.
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, RETRY_DELAY * NSEC_PER_SEC),
                 dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^{
                   [self start];
                 });
}

@end

static void deliver(Delivery completion, NSString *image) {
  dispatch_async(dispatch_get_main_queue(), ^{
    completion(image);
  });
}

@implementation Thumbnails {
  ImageSource _source;
  NSUInteger _capacity;
  id _observer;

  // Only blocks on this queue use the three collections below it.
  dispatch_queue_t _queue;
  NSMutableDictionary<NSString *, NSString *> *_images;
  NSMutableArray<NSString *> *_arrivals;
  NSMutableDictionary<NSString *, NSMutableArray<Delivery> *> *_waiting;
}

- (instancetype)initWithSource:(ImageSource)source
                      capacity:(NSUInteger)capacity {
  if ((self = [super init])) {
    _source = source;
    _capacity = capacity;
    _queue = dispatch_queue_create("thumbnails", DISPATCH_QUEUE_SERIAL);
    _images = [NSMutableDictionary dictionary];
    _arrivals = [NSMutableArray array];
    _waiting = [NSMutableDictionary dictionary];
    [self watchMemory];
  }
  return self;
}

- (void)dealloc {
  [NSNotificationCenter.defaultCenter removeObserver:_observer];
}

- (void)watchMemory {
  __weak typeof(self) weakSelf = self;
  void (^purge)(NSNotification *) = ^(NSNotification *note) {
    typeof(self) strongSelf = weakSelf;
    if (!strongSelf)
      return;
    dispatch_async(strongSelf->_queue, ^{
      [strongSelf->_images removeAllObjects];
      // Report 2: a bare _arrivals means self->_arrivals. The outer block had
      // to capture self to pass it on, and the centre owns the outer block.
      [strongSelf->_arrivals removeAllObjects];
    });
  };
  _observer = [NSNotificationCenter.defaultCenter addObserverForName:LOW_MEMORY
                                                              object:nil
                                                               queue:nil
                                                          usingBlock:purge];
}

- (void)load:(NSString *)name completion:(Delivery)completion {
  NSString *key = [name copy];
  dispatch_async(_queue, ^{
    if (_images[key]) {
      deliver(completion, _images[key]);
    } else if (_waiting[key]) {
      [_waiting[key] addObject:completion];
    } else {
      _waiting[key] = [NSMutableArray arrayWithObject:completion];
      [self download:key];
    }
  });
}

- (void)download:(NSString *)name {
  Download *download = [[Download alloc] init];
  download.source = _source;
  download.name = name;
  download.completion = ^(NSString *image) {
    dispatch_async(_queue, ^{
      [self finish:name withImage:image];
    });
  };
  [download start];
}

- (void)finish:(NSString *)name withImage:(NSString *)image {
  if (image) {
    _images[name] = image;
    [_arrivals addObject:name];
  }
  // Report 3: this runs on _queue, and forget: waits for _queue.
  if (_arrivals.count > _capacity)
    [self evict:_arrivals.firstObject];
  for (Delivery completion in _waiting[name])
    deliver(completion, image);
  [_waiting removeObjectForKey:name];
}

- (void)evict:(NSString *)name {
  [_images removeObjectForKey:name];
  [_arrivals removeObject:name];
}

- (void)forget:(NSString *)name {
  dispatch_sync(_queue, ^{
    [self evict:name];
  });
}

- (NSArray<NSString *> *)names {
  __block NSArray<NSString *> *names;
  dispatch_sync(_queue, ^{
    names = [_arrivals copy];
  });
  return names;
}

@end
