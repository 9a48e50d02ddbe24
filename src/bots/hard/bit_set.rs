//! Small sets, as bits.

pub(super) type BitSet = u128;

/// The members in rising order.
pub(super) fn members(mut set: BitSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
