import django.db.models.deletion
from django.db import migrations, models

from campaigns.rules.word_index import index_of


def index_every_entry(apps, schema_editor):
    JournalWords = apps.get_model("campaigns", "JournalWords")
    for entry in apps.get_model("campaigns", "JournalEntry").objects.iterator(100):
        facts = [entry.epithet, entry.wants, ", ".join(entry.tags)]
        words = index_of([entry.name, *entry.aliases], facts, entry.text)
        JournalWords.objects.create(entry=entry, words=words)


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0009_game_dates'),
    ]

    operations = [
        migrations.CreateModel(
            name='JournalWords',
            fields=[
                ('entry', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='index', serialize=False, to='campaigns.journalentry')),
                ('words', models.TextField()),
            ],
        ),
        migrations.AlterModelOptions(
            name='journalentry',
            options={'base_manager_name': 'objects', 'ordering': ['pk'], 'verbose_name_plural': 'journal entries'},
        ),
        migrations.RunPython(index_every_entry, migrations.RunPython.noop),
    ]
