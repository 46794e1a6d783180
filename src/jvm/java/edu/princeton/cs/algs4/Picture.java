package edu.princeton.cs.algs4;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Stands in for Princeton's class of this name. It reads, changes and saves an image, and never opens a window. */
public final class Picture {
    private static final int OPAQUE = 0xff000000;

    private final int width;
    private final int height;
    /** As ARGB, row by row from the top. */
    private final int[] pixels;
    private boolean isFromBottom;
    private boolean isVisible;

    /** A black picture. */
    public Picture(int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("the width and the height must be positive");
        }
        this.width = width;
        this.height = height;
        pixels = new int[Math.multiplyExact(width, height)];
        Arrays.fill(pixels, OPAQUE);
    }

    public Picture(Picture other) {
        width = required(other).width;
        height = other.height;
        pixels = other.pixels.clone();
        isFromBottom = other.isFromBottom;
    }

    public Picture(String file) {
        this(new File(required(file)));
    }

    public Picture(File file) {
        BufferedImage image;
        try {
            image = ImageIO.read(required(file));
        } catch (IOException failure) {
            throw new IllegalArgumentException("could not open " + file, failure);
        }
        if (image == null) {
            throw new IllegalArgumentException(file + " is not an image");
        }
        width = image.getWidth();
        height = image.getHeight();
        pixels = image.getRGB(0, 0, width, height, null, 0, width);
    }

    private static <T> T required(T argument) {
        if (argument == null) {
            throw new IllegalArgumentException("the argument must not be null");
        }
        return argument;
    }

    private int index(int column, int row) {
        if (column < 0 || column >= width || row < 0 || row >= height) {
            throw new IndexOutOfBoundsException("column " + column + ", row " + row + " lies outside the picture");
        }
        return (isFromBottom ? height - 1 - row : row) * width + column;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public void setOriginUpperLeft() {
        isFromBottom = false;
    }

    public void setOriginLowerLeft() {
        isFromBottom = true;
    }

    public Color get(int column, int row) {
        return new Color(getARGB(column, row), true);
    }

    public int getRGB(int column, int row) {
        return getARGB(column, row);
    }

    public int getARGB(int column, int row) {
        return pixels[index(column, row)];
    }

    public void set(int column, int row, Color color) {
        setARGB(column, row, required(color).getRGB());
    }

    public void setRGB(int column, int row, int rgb) {
        setARGB(column, row, rgb | OPAQUE);
    }

    public void setARGB(int column, int row, int argb) {
        pixels[index(column, row)] = argb;
    }

    public boolean hasAlpha() {
        return Arrays.stream(pixels).anyMatch(pixel -> (pixel & OPAQUE) != OPAQUE);
    }

    public void setTitle(String title) {
        required(title);
    }

    public void show() {
        isVisible = true;
    }

    public void hide() {
        isVisible = false;
    }

    public boolean isVisible() {
        return isVisible;
    }

    public void save(String file) {
        save(new File(required(file)));
    }

    public void save(File file) {
        String name = required(file).getName();
        String format = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        int type = format.equals("png") && hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage image = new BufferedImage(width, height, type);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            if (!ImageIO.write(image, format, file)) {
                throw new IllegalArgumentException(name + " does not end in a known type of image");
            }
        } catch (IOException failure) {
            throw new IllegalArgumentException("could not save " + file, failure);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Picture picture && width == picture.width && Arrays.equals(pixels, picture.pixels);
    }

    @Override
    public int hashCode() {
        throw new UnsupportedOperationException("a picture can change, so it has no hash code");
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(width + "-by-" + height + " picture (RGB values given in hex)\n");
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                text.append(String.format("#%06X ", getARGB(column, row) & ~OPAQUE));
            }
            text.append('\n');
        }
        return text.toString().trim();
    }
}
