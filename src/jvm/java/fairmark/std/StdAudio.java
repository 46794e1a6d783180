package fairmark.std;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.DoubleStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Stands in for Princeton's class of this name. It plays nothing, but it records, reads and saves sound. */
public class StdAudio {
    public static final int SAMPLE_RATE = 44_100;
    private static final double FULL_SCALE = 32_768;

    private static DoubleStream.Builder recording;

    protected StdAudio() {}

    /** Forgets the last case's recording. */
    public static void reset() {
        recording = null;
    }

    public static void play(double sample) {
        if (Double.isNaN(sample)) {
            throw new IllegalArgumentException("the sample is not a number");
        } else if (recording != null) {
            recording.add(Math.max(-1, Math.min(sample, 1)));
        }
    }

    public static void play(double[] samples) {
        if (samples == null) {
            throw new IllegalArgumentException("the samples must not be null");
        }
        for (double sample : samples) {
            play(sample);
        }
    }

    /** A sound file is seldom handed in, so it is opened only for a recording. */
    public static void play(String file) {
        if (recording != null) {
            play(read(file));
        }
    }

    public static void playInBackground(String file) {}

    public static void loopInBackground(String file) {}

    public static void loop(String file) {}

    public static void stopInBackground() {}

    public static void drain() {}

    public static void close() {}

    public static void startRecording() {
        if (recording != null) {
            throw new IllegalStateException("a recording has already been started");
        }
        recording = DoubleStream.builder();
    }

    public static double[] stopRecording() {
        if (recording == null) {
            throw new IllegalStateException("no recording has been started");
        }
        double[] samples = recording.build().toArray();
        recording = null;
        return samples;
    }

    public static double[] read(String file) {
        return SoundFile.read(file);
    }

    public static void save(String file, double[] samples) {
        SoundFile.save(file, samples);
    }

    /** A class of its own, so that the JDK's sound library is loaded only when it is needed. */
    private static final class SoundFile {
        private static final AudioFormat FORMAT = new AudioFormat(SAMPLE_RATE, 16, 1, true, true);

        static double[] read(String file) {
            try (AudioInputStream sound = AudioSystem.getAudioInputStream(FORMAT, AudioSystem.getAudioInputStream(new File(file)))) {
                ShortBuffer levels = ByteBuffer.wrap(sound.readAllBytes()).asShortBuffer();
                return DoubleStream.generate(() -> levels.get() / FULL_SCALE).limit(levels.remaining()).toArray();
            } catch (IOException | UnsupportedAudioFileException failure) {
                throw new IllegalArgumentException("could not read " + file, failure);
            }
        }

        static void save(String file, double[] samples) {
            ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
            for (double sample : samples) {
                bytes.putShort((short) Math.min(sample * FULL_SCALE, Short.MAX_VALUE));
            }
            AudioFileFormat.Type type = file.endsWith(".au") ? AudioFileFormat.Type.AU : AudioFileFormat.Type.WAVE;
            try {
                AudioSystem.write(new AudioInputStream(new ByteArrayInputStream(bytes.array()), FORMAT, samples.length), type, new File(file));
            } catch (IOException failure) {
                throw new IllegalArgumentException("could not save " + file, failure);
            }
        }
    }
}
