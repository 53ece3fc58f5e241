//! How a part of the server calls one that is built on it, without importing it. A cluster reaches
//! the rest of the server only by setting these; on a lone server they stay empty.

use std::sync::OnceLock;

use futures_util::future::BoxFuture;

pub(crate) struct Hook<Request, Reply>(OnceLock<Box<dyn Fn(Request) -> Reply + Send + Sync>>);

/// A [`Hook`] whose reply takes time.
pub(crate) type AsyncHook<Request, Reply> = Hook<Request, BoxFuture<'static, Reply>>;

impl<Request, Reply> Default for Hook<Request, Reply> {
    fn default() -> Self {
        Hook(OnceLock::new())
    }
}

impl<Request, Reply> Hook<Request, Reply> {
    /// Only the first call counts.
    pub(crate) fn set(&self, handler: impl Fn(Request) -> Reply + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(handler));
    }

    pub(crate) fn get(&self) -> Option<&(dyn Fn(Request) -> Reply + Send + Sync)> {
        self.0.get().map(Box::as_ref)
    }
}
