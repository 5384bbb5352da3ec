//! A sparse array whose copies share memory, so that a change copies only the path to it.

use std::rc::Rc;

const FANOUT: usize = 256;

type Slot<T> = Option<Rc<T>>;

#[derive(Debug)]
struct Branch<T>([Slot<T>; FANOUT]);

impl<T> Default for Branch<T> {
    fn default() -> Self {
        Self([const { None }; FANOUT])
    }
}

impl<T> Clone for Branch<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Values by a key of three bytes, most significant first.
#[derive(Clone, Debug, Default)]
pub struct Sparse<T>(Slot<Branch<Branch<Branch<T>>>>);

pub type Key = [u8; 3];

impl<T: Clone + Default> Sparse<T> {
    #[inline(always)]
    pub fn get(&self, [high, middle, low]: Key) -> Option<&T> {
        self.0.as_ref()?.0[usize::from(high)].as_ref()?.0[usize::from(middle)].as_ref()?.0[usize::from(low)].as_deref()
    }

    /// The value for changing, made if it is absent.
    pub fn edit(&mut self, key: Key) -> &mut T {
        let [high, middle, low] = key.map(usize::from);
        own(&mut own(&mut own(&mut own(&mut self.0).0[high]).0[middle]).0[low])
    }

    pub fn remove(&mut self, key: Key) {
        let [high, middle, low] = key.map(usize::from);
        let root = own(&mut self.0);
        let branch = own(&mut root.0[high]);
        own(&mut branch.0[middle]).0[low] = None;
        prune(&mut branch.0[middle]);
        prune(&mut root.0[high]);
        prune(&mut self.0);
    }

    /// The values in key order.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flat_map(|root| children(root)).flat_map(children).flat_map(children)
    }

    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr)
    }

    /// Visits the values that the two do not share, skipping whole branches that they do.
    pub fn differences<'a>(&'a self, other: &'a Self, visit: &mut dyn FnMut(Option<&'a T>, Option<&'a T>)) {
        if !self.is_copy_of(other) {
            unshared(self.0.as_deref(), other.0.as_deref(), &mut |ours, theirs| {
                unshared(ours, theirs, &mut |ours, theirs| unshared(ours, theirs, visit));
            });
        }
    }
}

fn own<T: Clone + Default>(slot: &mut Slot<T>) -> &mut T {
    Rc::make_mut(slot.get_or_insert_default())
}

fn prune<T>(slot: &mut Slot<Branch<T>>) {
    slot.take_if(|branch| branch.0.iter().all(Option::is_none));
}

fn children<T>(branch: &Branch<T>) -> impl Iterator<Item = &T> {
    branch.0.iter().filter_map(Option::as_deref)
}

fn unshared<'a, T>(
    ours: Option<&'a Branch<T>>,
    theirs: Option<&'a Branch<T>>,
    visit: &mut dyn FnMut(Option<&'a T>, Option<&'a T>),
) {
    for index in 0..FANOUT {
        let [ours, theirs] = [ours, theirs].map(|branch| branch.and_then(|branch| branch.0[index].as_deref()));
        if ours.map(std::ptr::from_ref) != theirs.map(std::ptr::from_ref) {
            visit(ours, theirs);
        }
    }
}
