package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.MIST;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.text.Typeface;
import java.util.List;

/** Greetings in many scripts, all drawn with one font. */
final class ScriptsArt implements Animation {
    private static final Font FONT = Typeface.standard().font(22);

    private record Greeting(String script, String words) {}

    private static final List<Greeting> GREETINGS = List.of(
            new Greeting("Latin", "Chào thế giới"),
            new Greeting("Greek", "Γειά σου"),
            new Greeting("Cyrillic", "Привет, мир"),
            new Greeting("Arabic", "مرحبًا بالعالم"),
            new Greeting("Hebrew", "שָׁלוֹם עוֹלָם"),
            new Greeting("Devanagari", "नमस्ते दुनिया"),
            new Greeting("Armenian", "Բարեւ ձեզ"),
            new Greeting("Georgian", "გამარჯობა"),
            new Greeting("Han", "你好，世界"),
            new Greeting("Kana", "こんにちは"),
            new Greeting("Hangul", "안녕하세요"),
            new Greeting("Emoji", "👋🏽🌍👩‍🚀🇧🇷"));

    @Override
    public void draw(Canvas canvas, double seconds) {
        for (int i = 0; i < GREETINGS.size(); i++) {
            int x = 24 + 156 * (i % 3);
            int y = 30 + 58 * (i / 3);
            Lettering.draw(canvas, GREETINGS.get(i).script(), x, y, 11, MIST);
            canvas.text(GREETINGS.get(i).words(), x, y + 27, FONT, CREAM);
        }
    }
}
