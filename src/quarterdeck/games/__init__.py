"""One folder a game. None imports another, and nothing else imports them."""
