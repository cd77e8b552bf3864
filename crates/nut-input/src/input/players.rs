use super::controls::Owner;
use super::{Controls, Input};
use crate::{Control, Device};

/// Devices and players.
impl Input {
    /// The numbers of the gamepads that are plugged in, in order.
    pub fn pads(&self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).zip(&self.pads).filter_map(|(pad, analog)| analog.map(|_| pad))
    }

    /// The keyboard or the gamepad on which a button last went down: the one to show hints for.
    pub fn last_device(&self) -> Device {
        self.last_device
    }

    /// The queries, for one device alone.
    pub fn device(&self, device: Device) -> Controls<'_> {
        Controls { input: self, owner: Owner::Only(device) }
    }

    /// The queries, for one player alone. Players count from 0, and one who has not
    /// [joined](Self::join) holds nothing.
    pub fn player(&self, player: usize) -> Controls<'_> {
        let device = self.players.get(player).copied().flatten();
        Controls { input: self, owner: device.map_or(Owner::Nobody, Owner::Only) }
    }

    /// The players who have a device, in order.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.players.iter().enumerate().filter_map(|(player, device)| device.map(|_| player))
    }

    /// Gives the first free place to a device that has no player and pressed `control` on this
    /// tick, and returns the place. Call it until it gives `None`, as two may press at once.
    ///
    /// The press is spent, so joining with "jump" is no jump. Only an action can tell the
    /// [second player at a keyboard](Device::SecondKeyboard) from the first.
    #[track_caller]
    pub fn join(&mut self, control: impl Control) -> Option<usize> {
        let target = control.target();
        let mut devices = [Device::Keyboard, Device::SecondKeyboard].into_iter();
        let mut pads = self.pads();
        let (device, switch) = loop {
            let device = devices.next().or_else(|| pads.next().map(Device::Pad))?;
            let controls = self.device(device);
            let works = controls.works(target);
            let is_own = device != Device::SecondKeyboard || target.is_name();
            if let Some(&switch) = self.tick.pressed.iter().find(|&it| works(it))
                && is_own
                && !self.players.contains(&Some(device))
            {
                break (device, switch);
            }
        };
        drop(pads);
        self.tick.pressed.retain(|&other| other != switch);
        self.tick.released.retain(|&other| other != switch);
        self.held.iter_mut().for_each(|held| held.silent |= held.switch == switch);

        let player = self.players.iter().position(Option::is_none).unwrap_or(self.players.len());
        self.seat(player, device);
        Some(player)
    }

    /// Gives a player this device, and takes it from whoever had it.
    pub fn seat(&mut self, player: usize, device: Device) {
        self.players.iter_mut().for_each(|seat| *seat = seat.filter(|&other| other != device));
        self.players.resize(self.players.len().max(player + 1), None);
        self.players[player] = Some(device);
    }

    /// Frees a player's place and device. The others keep their numbers.
    pub fn leave(&mut self, player: usize) {
        if let Some(seat) = self.players.get_mut(player) {
            *seat = None;
        }
    }

    pub(super) fn anyone(&self) -> Controls<'_> {
        Controls { input: self, owner: Owner::Anyone }
    }
}
