package tetris.frontend.view;

import java.util.List;

/**
 * A graph of many games or tries, from the oldest to the newest: a dot for each, and lines that sum them up.
 *
 * @param label what the dots show
 * @param dots from left to right. Of thousands, only an even sample is here
 * @param lines the most important one first
 */
public record Plot(String label, List<Point> dots, List<Line> lines, Axis across, Axis up) {
    /** A place in the graph. Both coordinates run from 0 to 1, starting at the bottom left. */
    public record Point(double x, double y) {}

    /**
     * Points to be joined from left to right.
     *
     * @param label its entry in the legend
     * @param isBest whether it follows the personal best, and not an average
     */
    public record Line(String label, boolean isBest, List<Point> points) {}
}
