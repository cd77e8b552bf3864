/// What the player did to a menu on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MenuEvent {
    /// The focus went to another control.
    Moved,
    /// A button was pressed, or a control was opened for changing.
    Confirmed,
    /// A toggle, slider, choice or binding has a new value.
    Changed,
    /// The player went [back](crate::Ui::back), or left a control that was open.
    Back,
}
