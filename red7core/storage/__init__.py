"""All that is kept between visits or sent to a friend: games, results, settings, backups and links."""
