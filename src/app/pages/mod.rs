mod account;
mod game;
mod games;
mod home;
mod ladder;
mod later;
mod leaderboard;
mod learn;
mod lobby;
mod play;
mod player;
mod puzzles;
mod review;
mod routes;

pub use self::routes::Pages;
