mod account;
mod game;
mod home;
mod leaderboard;
mod learn;
mod lobby;
mod play;
mod player;
mod review;
mod routes;

pub use self::routes::Pages;
