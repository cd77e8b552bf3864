use crate::{Bindings, Button, IntoButtons, Scheme};

/// The player's changes.
impl Bindings {
    /// Makes `button` an action's first button, in place of the one that was.
    ///
    /// Any action that this [conflicts](Self::conflicts) with gets the old button in exchange.
    ///
    /// # Panics
    /// If the scheme does not [accept](Scheme::accepts) the button.
    #[track_caller]
    pub fn rebind(&mut self, action: impl AsRef<str>, scheme: Scheme, button: impl Into<Button>) {
        let (index, button) = (self.index(action.as_ref()), button.into());
        assert_fits(scheme, button);
        let own = &mut self.actions[index].buttons[scheme as usize];
        if let Some(place) = own.iter().position(|&other| other == button) {
            return own.swap(0, place);
        }
        let old = own.splice(..own.len().min(1), [button]).next();
        for (rival, scheme) in self.rivals(index, scheme, button).collect::<Vec<_>>() {
            let theirs = &mut self.actions[rival].buttons[scheme as usize];
            let gift = old.filter(|old| !theirs.contains(old));
            *theirs = theirs
                .iter()
                .filter_map(|&it| if it == button { gift } else { Some(it) })
                .collect();
        }
    }

    /// Replaces all of an action's buttons in a scheme, whatever else they do. `()` unbinds it.
    ///
    /// # Panics
    /// If the scheme does not [accept](Scheme::accepts) one of them.
    #[track_caller]
    pub fn set_buttons(
        &mut self,
        action: impl AsRef<str>,
        scheme: Scheme,
        buttons: impl IntoButtons,
    ) {
        let (index, buttons) = (self.index(action.as_ref()), buttons.into_buttons());
        for &button in &buttons {
            assert_fits(scheme, button);
        }
        self.actions[index].buttons[scheme as usize] = buttons;
    }

    /// The other actions that a button would also work, if it were bound to this one.
    ///
    /// Actions whose defaults share a button, such as "jump" and "confirm", are taken to be
    /// meant for different screens, and never conflict.
    #[track_caller]
    pub fn conflicts(
        &self,
        action: impl AsRef<str>,
        scheme: Scheme,
        button: impl Into<Button>,
    ) -> Vec<(&str, Scheme)> {
        let rivals = self.rivals(self.index(action.as_ref()), scheme, button.into());
        rivals.map(|(rival, scheme)| (self.actions[rival].name.as_str(), scheme)).collect()
    }

    /// Gives every action its default buttons again. The dead zone and the rumble's scale stay.
    pub fn reset(&mut self) {
        self.actions.iter_mut().for_each(|action| action.buttons.clone_from(&action.defaults));
    }

    /// Gives one action its default buttons again, in every scheme.
    #[track_caller]
    pub fn reset_action(&mut self, action: impl AsRef<str>) {
        let index = self.index(action.as_ref());
        let action = &mut self.actions[index];
        action.buttons.clone_from(&action.defaults);
    }

    fn rivals(
        &self,
        index: usize,
        scheme: Scheme,
        button: Button,
    ) -> impl Iterator<Item = (usize, Scheme)> {
        let own_defaults = &self.actions[index].defaults[scheme as usize];
        let everyone =
            (0..self.actions.len()).flat_map(|it| Scheme::ALL.map(|scheme| (it, scheme)));
        everyone.filter(move |&(other, its_scheme)| {
            let action = &self.actions[other];
            let defaults = &action.defaults[its_scheme as usize];
            (other, its_scheme) != (index, scheme)
                && action.has(its_scheme, button)
                && !defaults.iter().any(|default| own_defaults.contains(default))
        })
    }
}

#[track_caller]
pub(super) fn assert_fits(scheme: Scheme, button: Button) {
    assert!(scheme.accepts(button), "{button} is not a button of the {scheme}");
}
