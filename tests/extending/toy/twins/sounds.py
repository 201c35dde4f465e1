from cabinet.sound.game_sounds import GameSounds

SOUNDS = GameSounds(stages={"up": ("toy-ding",)})
