<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gemi beni takvimde yazan tarihten on bir yıl önce uyandırdı</Text><BeginOffset>15</BeginOffset><EndOffset>74</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu, uyku kabininin kapağındaki buğu çözülürken karşı duvarda beliren yeşil rakamlardan anladım</Text><BeginOffset>76</BeginOffset><EndOffset>172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çözülürken</Text><BeginOffset>114</BeginOffset><EndOffset>124</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı duvarda beliren yeşil rakamlardan anladım</Text><BeginOffset>125</BeginOffset><EndOffset>172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu, uyku kabininin kapağındaki buğu çözülürken</Text><BeginOffset>76</BeginOffset><EndOffset>124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu, uyku kabininin kapağındaki buğu çözülürken karşı duvarda beliren yeşil rakamlardan anladım</Text><BeginOffset>76</BeginOffset><EndOffset>172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Damarlarımdaki koruyucu sıvı henüz tam boşalmadığı için parmaklarımı hissetmiyordum</Text><BeginOffset>174</BeginOffset><EndOffset>257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>225</BeginOffset><EndOffset>229</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmaklarımı hissetmiyordum</Text><BeginOffset>230</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Damarlarımdaki koruyucu sıvı henüz tam boşalmadığı</Text><BeginOffset>174</BeginOffset><EndOffset>224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Damarlarımdaki koruyucu sıvı henüz tam boşalmadığı için parmaklarımı hissetmiyordum</Text><BeginOffset>174</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koridor boyunca sıralanan öteki kabinlerin hepsi karanlıktı</Text><BeginOffset>259</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Koridor boyunca sıralanan öteki kabinlerin hepsi karanlıktı</Text><BeginOffset>259</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört bin yolcunun içinden yalnız ben, ikinci sınıf bir tarım teknisyeni kaldırılmıştım</Text><BeginOffset>320</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dört bin yolcunun içinden yalnız ben, ikinci sınıf bir tarım teknisyeni kaldırılmıştım</Text><BeginOffset>320</BeginOffset><EndOffset>406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arıza mı var? diye sordum</Text><BeginOffset>410</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arıza mı var? diye sordum</Text><BeginOffset>410</BeginOffset><EndOffset>435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün sistemler çalışıyor, dedi gemi</Text><BeginOffset>439</BeginOffset><EndOffset>475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>477</BeginOffset><EndOffset>482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün sistemler çalışıyor, dedi gemi</Text><BeginOffset>439</BeginOffset><EndOffset>475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>serada sınıflandıramadığım bir durum oluştu</Text><BeginOffset>483</BeginOffset><EndOffset>526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ancak serada sınıflandıramadığım bir durum oluştu</Text><BeginOffset>477</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönerge, canlı bir varlığı yok etmeden önce bir insandan onay almamı gerektiriyor</Text><BeginOffset>528</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>567</BeginOffset><EndOffset>571</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir insandan onay almamı gerektiriyor</Text><BeginOffset>572</BeginOffset><EndOffset>609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönerge, canlı bir varlığı yok etmeden</Text><BeginOffset>528</BeginOffset><EndOffset>566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>611</BeginOffset><EndOffset>621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak serada sınıflandıramadığım bir durum oluştu. Yönerge, canlı bir varlığı yok etmeden önce bir insandan onay almamı gerektiriyor</Text><BeginOffset>477</BeginOffset><EndOffset>609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi uyandırdım</Text><BeginOffset>622</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle sizi uyandırdım</Text><BeginOffset>611</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüyebilecek hale gelmem iki günümü aldı</Text><BeginOffset>639</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yürüyebilecek hale gelmem iki günümü aldı</Text><BeginOffset>639</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü gün duvarlara tutunarak geminin ortasındaki büyük halkaya indim</Text><BeginOffset>682</BeginOffset><EndOffset>752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>703</BeginOffset><EndOffset>712</EndOffset></Span></Conn>
    <Arg1><Span><Text>geminin ortasındaki büyük halkaya indim</Text><BeginOffset>713</BeginOffset><EndOffset>752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü gün duvarlara tutunarak</Text><BeginOffset>682</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üçüncü gün duvarlara tutunarak geminin ortasındaki büyük halkaya indim</Text><BeginOffset>682</BeginOffset><EndOffset>752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sera, havamızı tazelemek amacıyla tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>754</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>779</BeginOffset><EndOffset>787</EndOffset></Span></Conn>
    <Arg1><Span><Text>tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>788</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sera, havamızı tazelemek</Text><BeginOffset>754</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sera, havamızı tazelemek amacıyla tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>754</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi</Text><BeginOffset>850</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>898</BeginOffset><EndOffset>902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi</Text><BeginOffset>850</BeginOffset><EndOffset>896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkıştan önce her cıvata ışınla temizlenmiş ve her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>903</BeginOffset><EndOffset>992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>948</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira kalkıştan önce her cıvata ışınla temizlenmiş</Text><BeginOffset>898</BeginOffset><EndOffset>947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>951</BeginOffset><EndOffset>992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>994</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi, zira kalkıştan önce her cıvata ışınla temizlenmiş ve her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>850</BeginOffset><EndOffset>992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı numaralı pompanın arkasından, tavandaki lambalara doğru dört metrelik bir incir ağacı yükseliyordu</Text><BeginOffset>1006</BeginOffset><EndOffset>1109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Buna rağmen altı numaralı pompanın arkasından, tavandaki lambalara doğru dört metrelik bir incir ağacı yükseliyordu</Text><BeginOffset>994</BeginOffset><EndOffset>1109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş, gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1111</BeginOffset><EndOffset>1200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş</Text><BeginOffset>1111</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1154</BeginOffset><EndOffset>1200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş, gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1111</BeginOffset><EndOffset>1200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su kaybı binde üç, dedi gemi</Text><BeginOffset>1204</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Su kaybı binde üç, dedi gemi</Text><BeginOffset>1204</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1234</BeginOffset><EndOffset>1293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>büyürse</Text><BeginOffset>1250</BeginOffset><EndOffset>1257</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1258</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökler bu hızla büyürse</Text><BeginOffset>1234</BeginOffset><EndOffset>1257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1234</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hat delindiği takdirde havuzun üçte birini kaybederiz</Text><BeginOffset>1295</BeginOffset><EndOffset>1348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1309</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>havuzun üçte birini kaybederiz</Text><BeginOffset>1318</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hat delindiği</Text><BeginOffset>1295</BeginOffset><EndOffset>1308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1350</BeginOffset><EndOffset>1367</EndOffset></Span></Conn>
    <Arg1><Span><Text>havuzun üçte birini kaybederiz</Text><BeginOffset>1318</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bin üç yüz kişiye yetecek havamız kalmaz</Text><BeginOffset>1368</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak. Hat delindiği takdirde havuzun üçte birini kaybederiz. Başka bir deyişle bin üç yüz kişiye yetecek havamız kalmaz</Text><BeginOffset>1234</BeginOffset><EndOffset>1408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden daha fidanken haber vermedin</Text><BeginOffset>1412</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>fidanken</Text><BeginOffset>1423</BeginOffset><EndOffset>1431</EndOffset></Span></Conn>
    <Arg1><Span><Text>haber vermedin</Text><BeginOffset>1432</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden daha fidanken</Text><BeginOffset>1412</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Neden daha fidanken haber vermedin</Text><BeginOffset>1412</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verdim</Text><BeginOffset>1450</BeginOffset><EndOffset>1456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Verdim</Text><BeginOffset>1450</BeginOffset><EndOffset>1456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden önce üç kişiyi uyandırdım</Text><BeginOffset>1458</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sizden önce üç kişiyi uyandırdım</Text><BeginOffset>1458</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtları o gece, yemekhanenin bomboş masalarından birinde okudum</Text><BeginOffset>1492</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayıtları o gece, yemekhanenin bomboş masalarından birinde okudum</Text><BeginOffset>1492</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk uyandırılan, Aydınlı bir kaynakçıydı</Text><BeginOffset>1559</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk uyandırılan, Aydınlı bir kaynakçıydı</Text><BeginOffset>1559</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suçunu daha ilk satırda kabul ediyordu</Text><BeginOffset>1601</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Suçunu daha ilk satırda kabul ediyordu</Text><BeginOffset>1601</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş, son bakım vardiyasında da pompanın başında yemişti</Text><BeginOffset>1641</BeginOffset><EndOffset>1764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>saklayarak</Text><BeginOffset>1680</BeginOffset><EndOffset>1690</EndOffset></Span></Conn>
    <Arg1><Span><Text>karantinadan geçirmiş</Text><BeginOffset>1691</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak</Text><BeginOffset>1641</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1737</BeginOffset><EndOffset>1739</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş</Text><BeginOffset>1641</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son bakım vardiyasında</Text><BeginOffset>1714</BeginOffset><EndOffset>1736</EndOffset></Span><Span><Text>pompanın başında yemişti</Text><BeginOffset>1740</BeginOffset><EndOffset>1764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş, son bakım vardiyasında da pompanın başında yemişti</Text><BeginOffset>1641</BeginOffset><EndOffset>1764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı</Text><BeginOffset>1766</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1793</BeginOffset><EndOffset>1799</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona telden bir destek yapmıştı</Text><BeginOffset>1800</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir karışlık fideyi sökmek</Text><BeginOffset>1766</BeginOffset><EndOffset>1792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı</Text><BeginOffset>1766</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti</Text><BeginOffset>1832</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti</Text><BeginOffset>1832</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü, bir matematik öğretmeni, kökleri hattan uzaklaştırmak için yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>1920</BeginOffset><EndOffset>2039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1984</BeginOffset><EndOffset>1988</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>1989</BeginOffset><EndOffset>2039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü, bir matematik öğretmeni, kökleri hattan uzaklaştırmak</Text><BeginOffset>1920</BeginOffset><EndOffset>1983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>2041</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı. Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti. Üçüncüsü, bir matematik öğretmeni, kökleri hattan uzaklaştırmak için yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>1766</BeginOffset><EndOffset>2039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes ağacı kesmeye gelmiş ve ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2050</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2078</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısacası herkes ağacı kesmeye gelmiş</Text><BeginOffset>2041</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2081</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ekleyip</Text><BeginOffset>2093</BeginOffset><EndOffset>2100</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatağına dönmüştü</Text><BeginOffset>2101</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ona bir şey ekleyip</Text><BeginOffset>2078</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kısacası herkes ağacı kesmeye gelmiş ve ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2041</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onlar kadar duygusal biri değilim</Text><BeginOffset>2120</BeginOffset><EndOffset>2157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Ben onlar kadar duygusal biri değilim</Text><BeginOffset>2120</BeginOffset><EndOffset>2157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatım boyunca tek bir gerçek ağaç görmemiş, bunun eksikliğini de duymamıştım</Text><BeginOffset>2159</BeginOffset><EndOffset>2237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2223</BeginOffset><EndOffset>2225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayatım boyunca tek bir gerçek ağaç görmemiş</Text><BeginOffset>2159</BeginOffset><EndOffset>2203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun eksikliğini</Text><BeginOffset>2205</BeginOffset><EndOffset>2222</EndOffset></Span><Span><Text>duymamıştım</Text><BeginOffset>2226</BeginOffset><EndOffset>2237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben onlar kadar duygusal biri değilim. Hayatım boyunca tek bir gerçek ağaç görmemiş, bunun eksikliğini de duymamıştım</Text><BeginOffset>2120</BeginOffset><EndOffset>2237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah atölyeden testereyi aldım ve seraya gittim</Text><BeginOffset>2239</BeginOffset><EndOffset>2294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2278</BeginOffset><EndOffset>2280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi sabah atölyeden testereyi aldım</Text><BeginOffset>2239</BeginOffset><EndOffset>2277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seraya gittim</Text><BeginOffset>2281</BeginOffset><EndOffset>2294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah atölyeden testereyi aldım ve seraya gittim</Text><BeginOffset>2239</BeginOffset><EndOffset>2294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesime uygun bir yer ararken yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2296</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ararken</Text><BeginOffset>2317</BeginOffset><EndOffset>2324</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2325</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesime uygun bir yer ararken</Text><BeginOffset>2296</BeginOffset><EndOffset>2324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2325</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zımpara gibi pürüzlüydü</Text><BeginOffset>2362</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Zımpara gibi pürüzlüydü</Text><BeginOffset>2362</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geminin havasında bulunmayan, acımsı, sütlü, tozlu bir kokusu vardı</Text><BeginOffset>2387</BeginOffset><EndOffset>2454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2456</BeginOffset><EndOffset>2461</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geminin havasında bulunmayan, acımsı, sütlü, tozlu bir kokusu vardı</Text><BeginOffset>2387</BeginOffset><EndOffset>2454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biri, hiç yaşamadığım bir yaz öğlesinin kapısını aralamıştı</Text><BeginOffset>2462</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanki biri, hiç yaşamadığım bir yaz öğlesinin kapısını aralamıştı</Text><BeginOffset>2456</BeginOffset><EndOffset>2521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne kadar oturduğumu gemi kaydetmiştir</Text><BeginOffset>2523</BeginOffset><EndOffset>2566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada ne kadar oturduğumu gemi kaydetmiştir</Text><BeginOffset>2523</BeginOffset><EndOffset>2566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hattı öteki duvara taşısak ne kadar zaman kazanırız</Text><BeginOffset>2570</BeginOffset><EndOffset>2625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>taşısak</Text><BeginOffset>2593</BeginOffset><EndOffset>2600</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne kadar zaman kazanırız</Text><BeginOffset>2601</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hattı öteki duvara taşısak</Text><BeginOffset>2570</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ana hattı öteki duvara taşısak ne kadar zaman kazanırız</Text><BeginOffset>2570</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık otuz yıl</Text><BeginOffset>2629</BeginOffset><EndOffset>2646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2648</BeginOffset><EndOffset>2653</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaklaşık otuz yıl</Text><BeginOffset>2629</BeginOffset><EndOffset>2646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu iş tek başınıza on dört ay sürer</Text><BeginOffset>2654</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fakat bu iş tek başınıza on dört ay sürer</Text><BeginOffset>2648</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyanık kaldığınız sürece yaşlanacağınızı hatırlatırım</Text><BeginOffset>2691</BeginOffset><EndOffset>2744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>2709</BeginOffset><EndOffset>2715</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşlanacağınızı hatırlatırım</Text><BeginOffset>2716</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyanık kaldığınız</Text><BeginOffset>2691</BeginOffset><EndOffset>2708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2746</BeginOffset><EndOffset>2752</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bu iş tek başınıza on dört ay sürer. Uyanık kaldığınız sürece yaşlanacağınızı hatırlatırım</Text><BeginOffset>2648</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç hiçbir zaman meyve vermeyecek, çünkü gemide onu dölleyecek arı yok</Text><BeginOffset>2753</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2789</BeginOffset><EndOffset>2794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca ağaç hiçbir zaman meyve vermeyecek</Text><BeginOffset>2746</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemide onu dölleyecek arı yok</Text><BeginOffset>2795</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca ağaç hiçbir zaman meyve vermeyecek, çünkü gemide onu dölleyecek arı yok</Text><BeginOffset>2746</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ötekilere de söyledin mi bunu</Text><BeginOffset>2828</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ötekilere de söyledin mi bunu</Text><BeginOffset>2828</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Söyledim</Text><BeginOffset>2861</BeginOffset><EndOffset>2869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Söyledim</Text><BeginOffset>2861</BeginOffset><EndOffset>2869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri konuyla ilgisini göremedi</Text><BeginOffset>2871</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri konuyla ilgisini göremedi</Text><BeginOffset>2871</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İş on dört değil, on dokuz ay sürdü</Text><BeginOffset>2906</BeginOffset><EndOffset>2941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İş on dört değil, on dokuz ay sürdü</Text><BeginOffset>2906</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım</Text><BeginOffset>2943</BeginOffset><EndOffset>3013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İki yüz kırk metre boruyu tek tek söktüm</Text><BeginOffset>2943</BeginOffset><EndOffset>2983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşıdım</Text><BeginOffset>2985</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2993</BeginOffset><EndOffset>2995</EndOffset></Span></Conn>
    <Arg1><Span><Text>taşıdım</Text><BeginOffset>2985</BeginOffset><EndOffset>2992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeniden kaynattım</Text><BeginOffset>2996</BeginOffset><EndOffset>3013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>3015</BeginOffset><EndOffset>3023</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım</Text><BeginOffset>2943</BeginOffset><EndOffset>3013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol elimin bir parmağını kaybettim, şakaklarım da ağardı</Text><BeginOffset>3024</BeginOffset><EndOffset>3080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3071</BeginOffset><EndOffset>3073</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu arada sol elimin bir parmağını kaybettim</Text><BeginOffset>3015</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakaklarım</Text><BeginOffset>3060</BeginOffset><EndOffset>3070</EndOffset></Span><Span><Text>ağardı</Text><BeginOffset>3074</BeginOffset><EndOffset>3080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>İş on dört değil, on dokuz ay sürdü. İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım. Bu arada sol elimin bir parmağını kaybettim, şakaklarım da ağardı</Text><BeginOffset>2906</BeginOffset><EndOffset>3080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı yaşta uykuya yattığım ikiz kardeşimin artık ablası sayılırım</Text><BeginOffset>3082</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı yaşta uykuya yattığım ikiz kardeşimin artık ablası sayılırım</Text><BeginOffset>3082</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu satırları, kabinime dönmeden hemen önce, beşinci nöbetçi için yazıyorum</Text><BeginOffset>3149</BeginOffset><EndOffset>3223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>3181</BeginOffset><EndOffset>3191</EndOffset></Span></Conn>
    <Arg1><Span><Text>beşinci nöbetçi için yazıyorum</Text><BeginOffset>3193</BeginOffset><EndOffset>3223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu satırları, kabinime dönmeden</Text><BeginOffset>3149</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu satırları, kabinime dönmeden hemen önce, beşinci nöbetçi için yazıyorum</Text><BeginOffset>3149</BeginOffset><EndOffset>3223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Testere, saksının arkasındaki çivide asılı</Text><BeginOffset>3225</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Testere, saksının arkasındaki çivide asılı</Text><BeginOffset>3225</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanmak istersen seni kimse ayıplamaz</Text><BeginOffset>3269</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istersen</Text><BeginOffset>3279</BeginOffset><EndOffset>3287</EndOffset></Span></Conn>
    <Arg1><Span><Text>seni kimse ayıplamaz</Text><BeginOffset>3288</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanmak istersen</Text><BeginOffset>3269</BeginOffset><EndOffset>3287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3310</BeginOffset><EndOffset>3313</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kullanmak istersen seni kimse ayıplamaz</Text><BeginOffset>3269</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önce git, bir yaprağı parmaklarının arasında ez</Text><BeginOffset>3314</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
</Document>
