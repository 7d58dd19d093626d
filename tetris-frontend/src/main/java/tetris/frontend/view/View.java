package tetris.frontend.view;

/** A screen. */
public sealed interface View permits MenuView, GameView, ResultsView {}
