import campaigns.models.base
import catalogue.models
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

from campaigns.schema import CreateModels


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('princesses', '0001_initial'),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name='Bearer',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('kind', models.CharField(choices=[('hero', 'Hero'), ('scene', 'Scene'), ('challenge', 'Challenge')], max_length=10)),
                    ('name', models.CharField(max_length=120)),
                    ('might', models.PositiveSmallIntegerField(choices=[(0, 'Origin'), (1, 'Adventure'), (2, 'Greatness')], default=0, verbose_name='Might')),
                    ('audience', models.TextField(blank=True, default='*')),
                    ('put_away', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('holder', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                    ('princess', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ],
                options={
                    'verbose_name': 'hero, scene or challenge',
                    'verbose_name_plural': 'heroes, scenes and challenges',
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_bearer_ref'), models.CheckConstraint(condition=models.Q(('might__range', (0, 2))), name='tags_bearer_might_range')],
                },
            ),
            migrations.CreateModel(
                name='Deed',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('rule', catalogue.models.RuleKey(blank=True, max_length=80)),
                    ('mode', models.CharField(choices=[('simple', 'simple'), ('quick', 'quick'), ('detailed', 'detailed'), ('reaction', 'reaction')], max_length=10)),
                    ('result', models.CharField(choices=[('success', 'Success'), ('partial', 'Success with consequences'), ('failure', 'Consequences only')], max_length=10)),
                    ('faces', models.CharField(blank=True, max_length=2, validators=[django.core.validators.RegexValidator('^[1-6]{2}\\Z')])),
                    ('power', models.SmallIntegerField(default=0, verbose_name='Power')),
                    ('granted', models.SmallIntegerField(default=0, verbose_name='extra Power to spend')),
                    ('spent', models.PositiveSmallIntegerField(default=0)),
                    ('bearer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tags.bearer')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_deed_ref')],
                },
            ),
            migrations.CreateModel(
                name='Limit',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('tier', models.PositiveSmallIntegerField()),
                    ('also', models.CharField(blank=True, max_length=500, verbose_name='other statuses that count')),
                    ('bearer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tags.bearer')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_limit_ref'), models.CheckConstraint(condition=models.Q(('tier__range', (1, 6))), name='tags_limit_tier_range')],
                },
            ),
            migrations.CreateModel(
                name='Status',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('helps', models.BooleanField(default=False)),
                    ('boxes', models.PositiveSmallIntegerField()),
                    ('bearer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tags.bearer')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'verbose_name_plural': 'statuses',
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_status_ref'), models.CheckConstraint(condition=models.Q(('boxes__range', (1, 63))), name='tags_status_boxes_range')],
                },
            ),
            migrations.CreateModel(
                name='Tag',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('helps', models.BooleanField(default=True)),
                    ('single_use', models.BooleanField(default=False)),
                    ('scratched', models.BooleanField(default=False)),
                    ('bearer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tags.bearer')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_tag_ref')],
                },
            ),
            migrations.CreateModel(
                name='Threat',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('tier', models.PositiveSmallIntegerField()),
                    ('bearer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tags.bearer')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tags_threat_ref'), models.CheckConstraint(condition=models.Q(('tier__range', (1, 6))), name='tags_threat_tier_range')],
                },
            ),
        ),
    ]
