import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='RuleEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=catalogue.models.kind_choices, max_length=20)),
                ('slug', models.SlugField(max_length=60)),
                ('name', models.CharField(max_length=120)),
                ('summary', models.TextField(max_length=4000)),
                ('also', models.JSONField(blank=True, default=list)),
                ('details', models.JSONField(blank=True, default=dict)),
                ('modifiers', models.JSONField(blank=True, default=list)),
                ('retired', models.BooleanField(default=False)),
                ('order', models.PositiveIntegerField(default=10000, editable=False)),
                ('shipped', models.JSONField(editable=False, null=True)),
            ],
            options={
                'verbose_name_plural': 'rule entries',
                'ordering': ['order', 'name'],
                'constraints': [models.UniqueConstraint(fields=('kind', 'slug'), name='one_entry_per_key')],
            },
        ),
        migrations.CreateModel(
            name='Homebrew',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=catalogue.models.kind_choices, max_length=20)),
                ('slug', models.SlugField(max_length=60)),
                ('name', models.CharField(max_length=120)),
                ('summary', models.TextField(max_length=4000)),
                ('also', models.JSONField(blank=True, default=list)),
                ('details', models.JSONField(blank=True, default=dict)),
                ('modifiers', models.JSONField(blank=True, default=list)),
                ('retired', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
            ],
            options={
                'verbose_name': 'homebrew entry',
                'verbose_name_plural': 'homebrew entries',
                'ordering': ['pk'],
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='catalogue_homebrew_ref'), models.UniqueConstraint(fields=('campaign', 'kind', 'slug'), name='one_homebrew_per_key')],
            },
        ),
    ]
