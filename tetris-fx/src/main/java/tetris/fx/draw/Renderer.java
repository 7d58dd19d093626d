package tetris.fx.draw;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.collections.ObservableList;
import javafx.geometry.HPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import tetris.core.board.Cell;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Scene;

/** Shows the kit's scenes, and tells what the mouse is on. Use it on the JavaFX thread. */
public final class Renderer {
    private final Group root = new Group();
    private final Scale toPoints = new Scale(1, 1);
    private final Scroll scroll = new Scroll();
    private final GridPainter gridPainter = new GridPainter();
    private Optional<Theme> theme = Optional.empty();
    private DisplayList shown = new DisplayList();

    /** Makes a renderer that shows nothing yet. */
    public Renderer() {
        root.getTransforms().add(toPoints);
        root.setMouseTransparent(true);
    }

    /** Returns the node to put in a window. */
    public Parent root() {
        return root;
    }

    /**
     * Shows a scene.
     *
     * @param width of the window, in points
     * @param density device pixels to a point
     */
    public void show(Scene scene, double width, double height, double density) {
        toPoints.setX(1 / density);
        toPoints.setY(1 / density);
        Box window = new Box(0, 0, Math.ceil(width * density), Math.ceil(height * density));
        Theme current = theme.filter(old -> old.window.equals(window) && old.look.equals(scene.look()))
                .orElseGet(() -> new Theme(scene.look(), window));
        theme = Optional.of(current);
        DisplayList out = new DisplayList();
        paint(scene, current, out);
        update(out.layers);
        shown = out;
    }

    /** Returns what a click at a point would mean. */
    public Optional<Gesture> gestureAt(double x, double y) {
        double pixelX = x / toPoints.getX();
        return shown.targets.stream()
                .filter(target -> target.box().contains(pixelX, y / toPoints.getY()))
                .reduce((under, over) -> over)
                .map(target -> target.gesture()
                        .apply((pixelX - target.box().x()) / target.box().width()));
    }

    /** Returns the cell of the editor's well that is at a point, even beyond its walls. Other screens have none. */
    public Optional<Cell> cellAt(double x, double y) {
        return shown.paintable.map(grid -> grid.cellAt(x / toPoints.getX(), y / toPoints.getY()));
    }

    /** Returns what turning the wheel means: one row up for -1, and one down for 1. */
    public Optional<Gesture> wheel(int direction) {
        return scroll.step(direction);
    }

    private void paint(Scene scene, Theme theme, DisplayList out) {
        HintBar hints = new HintBar(theme, out);
        Box area = theme.window.row(0, theme.window.height() - hints.height());
        theme.backdrop.draw(out, scene.view());
        out.layer();
        boolean hintsShown = false;
        scroll.forget();
        if (scene.grid().isPresent()) {
            gridPainter.draw(out, scene.grid().get(), theme, area);
            hintsShown = !scene.grid().get().showsHints();
        } else if (scene.view() instanceof GameView game) {
            hintsShown = new GamePainter(theme, out, scroll).draw(game, scene.hints(), area);
        } else if (scene.view() instanceof MenuView menu) {
            new MenuPainter(theme, out, scroll).draw(menu, area);
        } else if (scene.view() instanceof ResultsView results) {
            new ResultsPainter(theme, out, scroll).draw(results, area);
        } else {
            throw new AssertionError("unhandled view: " + scene.view());
        }
        out.layer();
        hints.draw(hintsShown ? List.of() : scene.hints());
        out.layer();
        notices(scene.notices(), theme, out);
    }

    private static void notices(List<String> notices, Theme theme, DisplayList out) {
        double unit = theme.unit;
        for (int i = 0; i < notices.size(); i++) {
            Box line = theme.window.row(i * 1.3 * unit, 1.3 * unit);
            out.fill(line, Theme.GOLD);
            out.text(notices.get(i), line.inset(unit / 2, 0), HPos.CENTER, theme.font(0.68 * unit), Color.BLACK);
        }
    }

    private void update(List<List<DrawOp>> layers) {
        ObservableList<Node> groups = root.getChildren();
        groups.remove(Math.min(layers.size(), groups.size()), groups.size());
        for (int i = 0; i < layers.size(); i++) {
            if (i == groups.size()) {
                groups.add(new Group());
                replace((Group) groups.get(i), List.of(), layers.get(i));
            } else if (!updateInPlace((Group) groups.get(i), shown.layers.get(i), layers.get(i))) {
                replace((Group) groups.get(i), shown.layers.get(i), layers.get(i));
            }
        }
    }

    /** Updates a layer's nodes in place. Returns false, and changes nothing, if the layer needs other nodes. */
    private static boolean updateInPlace(Group group, List<DrawOp> before, List<DrawOp> after) {
        if (before.size() != after.size()) {
            return false;
        }
        List<Runnable> changes = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            if (after.get(i).equals(before.get(i))) {
                continue;
            }
            if (!(after.get(i) instanceof DrawOp.Updatable op
                    && op.getClass() == before.get(i).getClass())) {
                return false;
            }
            Node node = group.getChildren().get(i);
            changes.add(() -> op.updateNode(node));
        }
        changes.forEach(Runnable::run);
        return true;
    }

    /** Rebuilds a layer. It reuses the nodes of unchanged operations, since making a node costs far more than finding it. */
    private static void replace(Group group, List<DrawOp> before, List<DrawOp> after) {
        Map<DrawOp, Node> old = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            old.put(before.get(i), group.getChildren().get(i));
        }
        List<Node> nodes = new ArrayList<>();
        for (DrawOp op : after) {
            Node kept = old.remove(op);
            nodes.add(kept == null ? op.node() : kept);
        }
        if (!old.isEmpty()) {
            nodes.add(eraser(old.values()));
        }
        group.getChildren().setAll(nodes);
    }

    /** Returns a transparent node over some removed ones. JavaFX may fail to repaint where a node was removed, but always repaints under a new one. */
    private static Node eraser(Collection<Node> removed) {
        Box box = removed.stream()
                .map(Node::getBoundsInParent)
                .map(bounds -> new Box(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight()))
                .reduce(Box::span)
                .orElseThrow();
        return new DrawOp.Fill(box, Color.TRANSPARENT, 0).node();
    }
}
