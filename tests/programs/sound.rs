//! The window's sounds, heard through an ALSA device that writes to a file.

use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use carpet_tests::{Desktop, Player, Window, eventually, winning_keys};

const RATE: f32 = 48_000.0;
/// Its solution begins with two aces and a two.
const DEAL: &str = "carpet:1";
const ACE_HERTZ: f32 = 262.0;
const TWO_HERTZ: f32 = 294.0;
/// Longer than the time within which two cards are heard as one.
const PAUSE: Duration = Duration::from_millis(200);

/// Opens the game with a device that leaves what it was given in `heard.raw`, once it is closed.
fn open_listening<'a>(desktop: &'a Desktop, player: &Player) -> Window<'a> {
    let [playing, heard] = ["playing.raw", "heard.raw"].map(|file| player.path(file));
    let (playing, heard) = (playing.display(), heard.display());
    let sink = format!("cat > '{playing}' && mv '{playing}' '{heard}'");
    let device =
        format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file \"|{sink}\" }}");
    let mut command = desktop.command(player, &format!("--deal {DEAL} --size 640x600"));
    desktop.launch(command.env("ALSA_CONFIG_PATH", player.write("alsa.conf", device)))
}

/// Waits for a sound to be played and for the device to be closed again, and gives its pitch.
fn next_pitch(player: &Player) -> f32 {
    let path = player.path("heard.raw");
    assert!(eventually(|| path.exists()), "nothing was heard");
    let bytes = fs::read(&path).unwrap();
    fs::remove_file(path).unwrap();
    sleep(PAUSE);

    let (samples, _) = bytes.as_chunks();
    let samples: Vec<i16> = samples.iter().copied().map(i16::from_ne_bytes).collect();
    let rises: Vec<usize> = (1..samples.len())
        .filter(|place| samples[place - 1] < 0 && samples[*place] >= 0)
        .collect();
    const WAVES: usize = 20;
    WAVES as f32 * RATE / (rises[WAVES] - rises[0]) as f32
}

/// The keys of the first three cards.
fn first_keys() -> Vec<String> {
    winning_keys(DEAL)
        .chars()
        .take(3)
        .map(String::from)
        .collect()
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn each_card_is_heard_at_its_own_pitch_and_the_device_is_closed_between() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let window = open_listening(&desktop, &player);
    for (key, hertz) in first_keys().iter().zip([ACE_HERTZ, ACE_HERTZ, TWO_HERTZ]) {
        window.burst(key);
        let pitch = next_pitch(&player);
        assert!((pitch - hertz).abs() < 3.0, "{pitch} Hz for {hertz}");
    }
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn one_key_turns_the_sound_off_and_on() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let (window, keys) = (open_listening(&desktop, &player), first_keys());
    window.burst(&format!("9{}{}", keys[0], keys[1]));
    assert!(eventually(|| player
        .saved("moves")
        .is_some_and(|moves| moves.ends_with("AS"))));
    sleep(PAUSE);
    assert!(!player.path("playing.raw").exists() && !player.path("heard.raw").exists());

    window.burst(&format!("9{}", keys[2]));
    assert!((next_pitch(&player) - TWO_HERTZ).abs() < 3.0);
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn with_no_device_a_game_is_won_without_a_word() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let mut command = desktop.command(&player, &format!("--deal {DEAL} --size 640x600"));
    command
        .env("ALSA_CONFIG_PATH", player.write("alsa.conf", ""))
        .stderr(File::create(player.path("errors")).unwrap());
    let window = desktop.launch(&mut command);
    window.burst(&winning_keys(DEAL));
    assert!(eventually(|| player.read("history.txt").contains(" won ")));
    sleep(PAUSE);
    assert_eq!(player.read("errors"), "");
}
