// The list of games, in the order of the title screen. Each line stands for a folder of src/games, which
// defines ui::NAME_entry() and cli::NAME_commands(). The first also takes the files that no other claims.
CAROM_GAME(breakout)
CAROM_GAME(topple)
CAROM_GAME(balance)
CAROM_GAME(sandbox)
