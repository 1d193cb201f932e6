from game.ui.meta.screens.sign_in.screen import SignInScreen

__all__ = ["SignInScreen"]
