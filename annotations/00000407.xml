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
    <Arg2><Span><Text>canlı bir varlığı yok etmeden</Text><BeginOffset>537</BeginOffset><EndOffset>566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>611</BeginOffset><EndOffset>621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak serada sınıflandıramadığım bir durum oluştu. Yönerge, canlı bir varlığı yok etmeden önce bir insandan onay almamı gerektiriyor</Text><BeginOffset>477</BeginOffset><EndOffset>609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi uyandırdım</Text><BeginOffset>622</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle sizi uyandırdım</Text><BeginOffset>611</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gemiyle tartışmanın bir yararı olmadığını eğitim kampında öğrenmiştik</Text><BeginOffset>639</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gemiyle tartışmanın bir yararı olmadığını eğitim kampında öğrenmiştik</Text><BeginOffset>639</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz kırk yıllık yolculuk boyunca başımıza gelebilecek her şey, çoktan ölmüş mühendislerin yazdığı dokuz bin maddelik bir yönergeye bağlanmıştı. Gemi bu maddeleri, yaşlı bir noter gibi, ne eksik ne fazla uygulardı</Text><BeginOffset>710</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yüz kırk yıllık yolculuk boyunca başımıza gelebilecek her şey, çoktan ölmüş mühendislerin yazdığı dokuz bin maddelik bir yönergeye bağlanmıştı</Text><BeginOffset>710</BeginOffset><EndOffset>852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gemi bu maddeleri, yaşlı bir noter gibi, ne eksik ne fazla uygulardı</Text><BeginOffset>854</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gemi bu maddeleri, yaşlı bir noter gibi, ne eksik ne fazla uygulardı</Text><BeginOffset>854</BeginOffset><EndOffset>922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi için yumuşak, orta yaşlı bir kadın sesi seçilmişti</Text><BeginOffset>924</BeginOffset><EndOffset>979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sesi için yumuşak, orta yaşlı bir kadın sesi seçilmişti</Text><BeginOffset>924</BeginOffset><EndOffset>979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüyebilecek hale gelmem iki günümü aldı</Text><BeginOffset>981</BeginOffset><EndOffset>1022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yürüyebilecek hale gelmem iki günümü aldı</Text><BeginOffset>981</BeginOffset><EndOffset>1022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü gün duvarlara tutunarak geminin ortasındaki büyük halkaya indim</Text><BeginOffset>1024</BeginOffset><EndOffset>1094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>1045</BeginOffset><EndOffset>1054</EndOffset></Span></Conn>
    <Arg1><Span><Text>geminin ortasındaki büyük halkaya indim</Text><BeginOffset>1055</BeginOffset><EndOffset>1094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü gün duvarlara tutunarak</Text><BeginOffset>1024</BeginOffset><EndOffset>1054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üçüncü gün duvarlara tutunarak geminin ortasındaki büyük halkaya indim</Text><BeginOffset>1024</BeginOffset><EndOffset>1094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sera, havamızı tazelemek amacıyla tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>1096</BeginOffset><EndOffset>1190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1121</BeginOffset><EndOffset>1129</EndOffset></Span></Conn>
    <Arg1><Span><Text>tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>1130</BeginOffset><EndOffset>1190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>havamızı tazelemek</Text><BeginOffset>1102</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sera, havamızı tazelemek amacıyla tasarlanmış sekiz yüz metrelik bir yosun havuzundan ibaretti</Text><BeginOffset>1096</BeginOffset><EndOffset>1190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi</Text><BeginOffset>1192</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>1240</BeginOffset><EndOffset>1244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi</Text><BeginOffset>1192</BeginOffset><EndOffset>1238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkıştan önce her cıvata ışınla temizlenmiş ve her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>1245</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1290</BeginOffset><EndOffset>1292</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira kalkıştan önce her cıvata ışınla temizlenmiş</Text><BeginOffset>1240</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>1293</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>1336</BeginOffset><EndOffset>1347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada başka bir şeyin yetişmesi mümkün değildi, zira kalkıştan önce her cıvata ışınla temizlenmiş ve her yolcu üç hafta karantinada tutulmuştu</Text><BeginOffset>1192</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı numaralı pompanın arkasından, tavandaki lambalara doğru dört metrelik bir incir ağacı yükseliyordu</Text><BeginOffset>1348</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Buna rağmen altı numaralı pompanın arkasından, tavandaki lambalara doğru dört metrelik bir incir ağacı yükseliyordu</Text><BeginOffset>1336</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş, gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1453</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş</Text><BeginOffset>1453</BeginOffset><EndOffset>1494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1496</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kökleri süzgeçte biriken tortuya gömülmüş, gövdesi borulardan birini yarı yarıya yutmuştu</Text><BeginOffset>1453</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su kaybı binde üç, dedi gemi</Text><BeginOffset>1546</BeginOffset><EndOffset>1574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Su kaybı binde üç, dedi gemi</Text><BeginOffset>1546</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1576</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>büyürse</Text><BeginOffset>1592</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1600</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hızla büyürse</Text><BeginOffset>1583</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak</Text><BeginOffset>1576</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hat delindiği takdirde havuzun üçte birini kaybederiz</Text><BeginOffset>1637</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1651</BeginOffset><EndOffset>1659</EndOffset></Span></Conn>
    <Arg1><Span><Text>havuzun üçte birini kaybederiz</Text><BeginOffset>1660</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hat delindiği</Text><BeginOffset>1637</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1692</BeginOffset><EndOffset>1709</EndOffset></Span></Conn>
    <Arg1><Span><Text>havuzun üçte birini kaybederiz</Text><BeginOffset>1660</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bin üç yüz kişiye yetecek havamız kalmaz</Text><BeginOffset>1710</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Kökler bu hızla büyürse dokuz yıl içinde ana hatta ulaşacak. Hat delindiği takdirde havuzun üçte birini kaybederiz. Başka bir deyişle bin üç yüz kişiye yetecek havamız kalmaz</Text><BeginOffset>1576</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden daha fidanken haber vermedin</Text><BeginOffset>1754</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>fidanken</Text><BeginOffset>1765</BeginOffset><EndOffset>1773</EndOffset></Span></Conn>
    <Arg1><Span><Text>haber vermedin</Text><BeginOffset>1774</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden daha fidanken</Text><BeginOffset>1754</BeginOffset><EndOffset>1773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Neden daha fidanken haber vermedin</Text><BeginOffset>1754</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verdim</Text><BeginOffset>1792</BeginOffset><EndOffset>1798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Verdim</Text><BeginOffset>1792</BeginOffset><EndOffset>1798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden önce üç kişiyi uyandırdım</Text><BeginOffset>1800</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sizden önce üç kişiyi uyandırdım</Text><BeginOffset>1800</BeginOffset><EndOffset>1832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtları o gece, yemekhanenin bomboş masalarından birinde okudum</Text><BeginOffset>1834</BeginOffset><EndOffset>1899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayıtları o gece, yemekhanenin bomboş masalarından birinde okudum</Text><BeginOffset>1834</BeginOffset><EndOffset>1899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk uyandırılan, Aydınlı bir kaynakçıydı</Text><BeginOffset>1901</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk uyandırılan, Aydınlı bir kaynakçıydı</Text><BeginOffset>1901</BeginOffset><EndOffset>1941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suçunu daha ilk satırda kabul ediyordu</Text><BeginOffset>1943</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Suçunu daha ilk satırda kabul ediyordu</Text><BeginOffset>1943</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş, son bakım vardiyasında da pompanın başında yemişti</Text><BeginOffset>1983</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>saklayarak</Text><BeginOffset>2022</BeginOffset><EndOffset>2032</EndOffset></Span></Conn>
    <Arg1><Span><Text>karantinadan geçirmiş</Text><BeginOffset>2033</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak</Text><BeginOffset>1983</BeginOffset><EndOffset>2032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2079</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş</Text><BeginOffset>1983</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son bakım vardiyasında</Text><BeginOffset>2056</BeginOffset><EndOffset>2078</EndOffset></Span><Span><Text>pompanın başında yemişti</Text><BeginOffset>2082</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annesinin verdiği kuru inciri çorabına saklayarak karantinadan geçirmiş, son bakım vardiyasında da pompanın başında yemişti</Text><BeginOffset>1983</BeginOffset><EndOffset>2106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı</Text><BeginOffset>2108</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2135</BeginOffset><EndOffset>2141</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona telden bir destek yapmıştı</Text><BeginOffset>2142</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir karışlık fideyi sökmek</Text><BeginOffset>2108</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı</Text><BeginOffset>2108</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti</Text><BeginOffset>2174</BeginOffset><EndOffset>2260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti</Text><BeginOffset>2174</BeginOffset><EndOffset>2260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü, bir matematik öğretmeni, kökleri hattan uzaklaştırmak için yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>2262</BeginOffset><EndOffset>2381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2326</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>2331</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kökleri hattan uzaklaştırmak</Text><BeginOffset>2297</BeginOffset><EndOffset>2325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>2383</BeginOffset><EndOffset>2391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir karışlık fideyi sökmek yerine ona telden bir destek yapmıştı. Yirmi iki yıl sonra kaldırılan kadın doktor, lambalardan ikisinin yönünü değiştirmişti. Üçüncüsü, bir matematik öğretmeni, kökleri hattan uzaklaştırmak için yatakhane dolaplarından kocaman bir saksı çatmıştı</Text><BeginOffset>2108</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes ağacı kesmeye gelmiş ve ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2392</BeginOffset><EndOffset>2460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2420</BeginOffset><EndOffset>2422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısacası herkes ağacı kesmeye gelmiş</Text><BeginOffset>2383</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2423</BeginOffset><EndOffset>2460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ekleyip</Text><BeginOffset>2435</BeginOffset><EndOffset>2442</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatağına dönmüştü</Text><BeginOffset>2443</BeginOffset><EndOffset>2460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ona bir şey ekleyip</Text><BeginOffset>2420</BeginOffset><EndOffset>2442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kısacası herkes ağacı kesmeye gelmiş ve ona bir şey ekleyip yatağına dönmüştü</Text><BeginOffset>2383</BeginOffset><EndOffset>2460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onlar kadar duygusal biri değilim</Text><BeginOffset>2462</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Ben onlar kadar duygusal biri değilim</Text><BeginOffset>2462</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatım boyunca tek bir gerçek ağaç görmemiş, bunun eksikliğini de duymamıştım</Text><BeginOffset>2501</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2565</BeginOffset><EndOffset>2567</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayatım boyunca tek bir gerçek ağaç görmemiş</Text><BeginOffset>2501</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun eksikliğini</Text><BeginOffset>2547</BeginOffset><EndOffset>2564</EndOffset></Span><Span><Text>duymamıştım</Text><BeginOffset>2568</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben onlar kadar duygusal biri değilim. Hayatım boyunca tek bir gerçek ağaç görmemiş, bunun eksikliğini de duymamıştım</Text><BeginOffset>2462</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah atölyeden testereyi aldım ve seraya gittim</Text><BeginOffset>2581</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2620</BeginOffset><EndOffset>2622</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi sabah atölyeden testereyi aldım</Text><BeginOffset>2581</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seraya gittim</Text><BeginOffset>2623</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah atölyeden testereyi aldım ve seraya gittim</Text><BeginOffset>2581</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesime uygun bir yer ararken yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2638</BeginOffset><EndOffset>2702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ararken</Text><BeginOffset>2659</BeginOffset><EndOffset>2666</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2667</BeginOffset><EndOffset>2702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesime uygun bir yer ararken</Text><BeginOffset>2638</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yapraklardan biri yanağıma sürtündü</Text><BeginOffset>2667</BeginOffset><EndOffset>2702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zımpara gibi pürüzlüydü</Text><BeginOffset>2704</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Zımpara gibi pürüzlüydü</Text><BeginOffset>2704</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geminin havasında bulunmayan, acımsı, sütlü, tozlu bir kokusu vardı</Text><BeginOffset>2729</BeginOffset><EndOffset>2796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2798</BeginOffset><EndOffset>2803</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geminin havasında bulunmayan, acımsı, sütlü, tozlu bir kokusu vardı</Text><BeginOffset>2729</BeginOffset><EndOffset>2796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biri, hiç yaşamadığım bir yaz öğlesinin kapısını aralamıştı</Text><BeginOffset>2804</BeginOffset><EndOffset>2863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanki biri, hiç yaşamadığım bir yaz öğlesinin kapısını aralamıştı</Text><BeginOffset>2798</BeginOffset><EndOffset>2863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne kadar oturduğumu gemi kaydetmiştir</Text><BeginOffset>2865</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada ne kadar oturduğumu gemi kaydetmiştir</Text><BeginOffset>2865</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hattı öteki duvara taşısak ne kadar zaman kazanırız</Text><BeginOffset>2912</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>taşısak</Text><BeginOffset>2935</BeginOffset><EndOffset>2942</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne kadar zaman kazanırız</Text><BeginOffset>2943</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hattı öteki duvara taşısak</Text><BeginOffset>2912</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ana hattı öteki duvara taşısak ne kadar zaman kazanırız</Text><BeginOffset>2912</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık otuz yıl</Text><BeginOffset>2971</BeginOffset><EndOffset>2988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2990</BeginOffset><EndOffset>2995</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaklaşık otuz yıl</Text><BeginOffset>2971</BeginOffset><EndOffset>2988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu iş tek başınıza on dört ay sürer</Text><BeginOffset>2996</BeginOffset><EndOffset>3031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fakat bu iş tek başınıza on dört ay sürer</Text><BeginOffset>2990</BeginOffset><EndOffset>3031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyanık kaldığınız sürece yaşlanacağınızı hatırlatırım</Text><BeginOffset>3033</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>3051</BeginOffset><EndOffset>3057</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşlanacağınızı hatırlatırım</Text><BeginOffset>3058</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyanık kaldığınız</Text><BeginOffset>3033</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3088</BeginOffset><EndOffset>3094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bu iş tek başınıza on dört ay sürer. Uyanık kaldığınız sürece yaşlanacağınızı hatırlatırım</Text><BeginOffset>2990</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç hiçbir zaman meyve vermeyecek, çünkü gemide onu dölleyecek arı yok</Text><BeginOffset>3095</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3131</BeginOffset><EndOffset>3136</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca ağaç hiçbir zaman meyve vermeyecek</Text><BeginOffset>3088</BeginOffset><EndOffset>3129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemide onu dölleyecek arı yok</Text><BeginOffset>3137</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca ağaç hiçbir zaman meyve vermeyecek, çünkü gemide onu dölleyecek arı yok</Text><BeginOffset>3088</BeginOffset><EndOffset>3166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ötekilere de söyledin mi bunu</Text><BeginOffset>3170</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ötekilere de söyledin mi bunu</Text><BeginOffset>3170</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Söyledim</Text><BeginOffset>3203</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Söyledim</Text><BeginOffset>3203</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri konuyla ilgisini göremedi</Text><BeginOffset>3213</BeginOffset><EndOffset>3246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri konuyla ilgisini göremedi</Text><BeginOffset>3213</BeginOffset><EndOffset>3246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İş on dört değil, on dokuz ay sürdü</Text><BeginOffset>3248</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İş on dört değil, on dokuz ay sürdü</Text><BeginOffset>3248</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım</Text><BeginOffset>3285</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İki yüz kırk metre boruyu tek tek söktüm</Text><BeginOffset>3285</BeginOffset><EndOffset>3325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşıdım</Text><BeginOffset>3327</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3335</BeginOffset><EndOffset>3337</EndOffset></Span></Conn>
    <Arg1><Span><Text>taşıdım</Text><BeginOffset>3327</BeginOffset><EndOffset>3334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeniden kaynattım</Text><BeginOffset>3338</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>3357</BeginOffset><EndOffset>3365</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım</Text><BeginOffset>3285</BeginOffset><EndOffset>3355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol elimin bir parmağını kaybettim, şakaklarım da ağardı</Text><BeginOffset>3366</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3413</BeginOffset><EndOffset>3415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu arada sol elimin bir parmağını kaybettim</Text><BeginOffset>3357</BeginOffset><EndOffset>3400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakaklarım</Text><BeginOffset>3402</BeginOffset><EndOffset>3412</EndOffset></Span><Span><Text>ağardı</Text><BeginOffset>3416</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>İş on dört değil, on dokuz ay sürdü. İki yüz kırk metre boruyu tek tek söktüm, taşıdım ve yeniden kaynattım. Bu arada sol elimin bir parmağını kaybettim, şakaklarım da ağardı</Text><BeginOffset>3248</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı yaşta uykuya yattığım ikiz kardeşimin artık ablası sayılırım</Text><BeginOffset>3424</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı yaşta uykuya yattığım ikiz kardeşimin artık ablası sayılırım</Text><BeginOffset>3424</BeginOffset><EndOffset>3489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu satırları, kabinime dönmeden hemen önce, beşinci nöbetçi için yazıyorum</Text><BeginOffset>3491</BeginOffset><EndOffset>3565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>3523</BeginOffset><EndOffset>3533</EndOffset></Span></Conn>
    <Arg1><Span><Text>beşinci nöbetçi için yazıyorum</Text><BeginOffset>3535</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu satırları, kabinime dönmeden</Text><BeginOffset>3491</BeginOffset><EndOffset>3522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu satırları, kabinime dönmeden hemen önce, beşinci nöbetçi için yazıyorum</Text><BeginOffset>3491</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Testere, saksının arkasındaki çivide asılı</Text><BeginOffset>3567</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Testere, saksının arkasındaki çivide asılı</Text><BeginOffset>3567</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanmak istersen seni kimse ayıplamaz</Text><BeginOffset>3611</BeginOffset><EndOffset>3650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istersen</Text><BeginOffset>3621</BeginOffset><EndOffset>3629</EndOffset></Span></Conn>
    <Arg1><Span><Text>seni kimse ayıplamaz</Text><BeginOffset>3630</BeginOffset><EndOffset>3650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullanmak istersen</Text><BeginOffset>3611</BeginOffset><EndOffset>3629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3652</BeginOffset><EndOffset>3655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kullanmak istersen seni kimse ayıplamaz</Text><BeginOffset>3611</BeginOffset><EndOffset>3650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önce git, bir yaprağı parmaklarının arasında ez</Text><BeginOffset>3656</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
</Document>
