package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;

/** A drawing operation, which becomes one JavaFX node. Operations are values, so two frames can be compared. */
sealed interface DrawOp {
    Node node();

    /** A kind that changes from frame to frame. Updating a node costs far less than replacing it. */
    sealed interface Updatable extends DrawOp {
        /** Changes a node that an operation of the same class made, so that it shows this one. */
        void updateNode(Node node);
    }

    /** A filled rectangle. */
    record Fill(Box box, Paint paint, double radius) implements Updatable {
        @Override
        public Rectangle node() {
            Rectangle rectangle = new Rectangle();
            updateNode(rectangle);
            return rectangle;
        }

        @Override
        public void updateNode(Node node) {
            Rectangle rectangle = (Rectangle) node;
            rectangle.setX(box.x());
            rectangle.setY(box.y());
            rectangle.setWidth(box.width());
            rectangle.setHeight(box.height());
            rectangle.setArcWidth(2 * radius);
            rectangle.setArcHeight(2 * radius);
            rectangle.setFill(paint);
        }
    }

    /** A line just inside a rectangle. */
    record Outline(Box box, Paint paint, double radius, double thickness) implements Updatable {
        @Override
        public Node node() {
            Rectangle rectangle = new Rectangle();
            updateNode(rectangle);
            return rectangle;
        }

        @Override
        public void updateNode(Node node) {
            Rectangle rectangle = (Rectangle) node;
            new Fill(box.inset(thickness / 2), paint, Math.max(0, radius - thickness / 2)).updateNode(rectangle);
            rectangle.setFill(null);
            rectangle.setStroke(paint);
            rectangle.setStrokeWidth(thickness);
        }
    }

    /** A filled polygon, given as x0, y0, x1, y1 and so on. */
    record Area(List<Double> points, Paint paint) implements DrawOp {
        @Override
        public Node node() {
            Polygon polygon = new Polygon();
            polygon.getPoints().setAll(points);
            polygon.setFill(paint);
            return polygon;
        }
    }

    /** A line through points, given as x0, y0, x1, y1 and so on. */
    record Stroke(List<Double> points, Paint paint, double thickness) implements DrawOp {
        @Override
        public Node node() {
            Polyline line = new Polyline();
            line.getPoints().setAll(points);
            line.setStroke(paint);
            line.setStrokeWidth(thickness);
            line.setStrokeLineJoin(StrokeLineJoin.ROUND);
            line.setStrokeLineCap(StrokeLineCap.ROUND);
            return line;
        }
    }

    /** A picture, pixel for pixel. */
    record Sprite(Image image, double x, double y) implements Updatable {
        @Override
        public Node node() {
            ImageView view = new ImageView();
            updateNode(view);
            return view;
        }

        @Override
        public void updateNode(Node node) {
            ImageView view = (ImageView) node;
            view.setImage(image);
            view.setX(x);
            view.setY(y);
        }
    }

    /** One line of text, centred vertically in a box. It shrinks if it is too long for the box. */
    record Label(String text, Box box, HPos side, Font font, Color colour) implements Updatable {
        /** From the middle of a capital letter down to the baseline, as a share of the font's size. */
        static final double HALF_CAPITAL = 0.36;

        @Override
        public Node node() {
            Text line = new Text();
            updateNode(line);
            return line;
        }

        @Override
        public void updateNode(Node node) {
            Text line = (Text) node;
            line.setText(text);
            line.setFont(font);
            line.setFill(colour);
            double width = line.getLayoutBounds().getWidth();
            double spare = Math.max(0, box.width() - width);
            line.setX(Math.rint(box.x() + (side == HPos.LEFT ? 0 : side == HPos.RIGHT ? spare : spare / 2)));
            line.setY(Math.rint(box.centreY() + HALF_CAPITAL * font.getSize()));
            line.getTransforms().clear();
            if (width > box.width() + 1) {
                line.getTransforms().add(new Scale(box.width() / width, box.width() / width, box.x(), box.centreY()));
            }
        }
    }

    /** Text that wraps, from the top of a box down. */
    record Paragraph(String text, Box box, TextAlignment alignment, Font font, Color colour) implements DrawOp {
        @Override
        public Node node() {
            Text lines = new Text(Math.rint(box.x()), Math.rint(box.y() + font.getSize()), text);
            lines.setFont(font);
            lines.setFill(colour);
            lines.setWrappingWidth(box.width());
            lines.setTextAlignment(alignment);
            return lines;
        }

        /** Returns the height of its lines once they are wrapped. */
        double height() {
            return node().getLayoutBounds().getHeight();
        }
    }
}
