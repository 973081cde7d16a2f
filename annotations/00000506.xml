<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yürüyerek</Text><BeginOffset>102</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>götürmek gibi bir çılgınlığa kalkıştım</Text><BeginOffset>112</BeginOffset><EndOffset>150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen salı, seksen iki yaşındaki annemi evinden dört yüz metre ötedeki sağlık ocağına yürüyerek</Text><BeginOffset>16</BeginOffset><EndOffset>111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Geçen salı, seksen iki yaşındaki annemi evinden dört yüz metre ötedeki sağlık ocağına yürüyerek götürmek gibi bir çılgınlığa kalkıştım</Text><BeginOffset>16</BeginOffset><EndOffset>150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava güzeldi, doktoru da her gün biraz hareket etmesini istemişti</Text><BeginOffset>152</BeginOffset><EndOffset>217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Hava güzeldi</Text><BeginOffset>152</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktoru da her gün biraz hareket etmesini istemişti</Text><BeginOffset>166</BeginOffset><EndOffset>217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hava güzeldi, doktoru da her gün biraz hareket etmesini istemişti</Text><BeginOffset>152</BeginOffset><EndOffset>217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolculuğumuz tam otuz beş dakika sürdü</Text><BeginOffset>219</BeginOffset><EndOffset>257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yolculuğumuz tam otuz beş dakika sürdü</Text><BeginOffset>219</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu süre içinde on bir kez kaldırımdan inip arabaların arasına karışmak zorunda kaldık</Text><BeginOffset>259</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>inip</Text><BeginOffset>297</BeginOffset><EndOffset>301</EndOffset></Span></Conn>
    <Arg1><Span><Text>arabaların arasına karışmak zorunda kaldık</Text><BeginOffset>302</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu süre içinde on bir kez kaldırımdan inip</Text><BeginOffset>259</BeginOffset><EndOffset>301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu süre içinde on bir kez kaldırımdan inip arabaların arasına karışmak zorunda kaldık</Text><BeginOffset>259</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saydım, çünkü insan öfkelenince bir şeyleri saymaya başlıyor</Text><BeginOffset>346</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>354</BeginOffset><EndOffset>359</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saydım</Text><BeginOffset>346</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan öfkelenince bir şeyleri saymaya başlıyor</Text><BeginOffset>360</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öfkelenince</Text><BeginOffset>366</BeginOffset><EndOffset>377</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şeyleri saymaya başlıyor</Text><BeginOffset>378</BeginOffset><EndOffset>406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öfkelenince</Text><BeginOffset>366</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu süre içinde on bir kez kaldırımdan inip arabaların arasına karışmak zorunda kaldık</Text><BeginOffset>259</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce manavın her hafta bir karış daha ilerleyen karpuz tezgâhını dolandık. Ardından iki tekerleğini kaldırıma çıkarmış, dörtlülerini yakınca görünmez olduğuna inanan bir cipin yanından sıyrıldık</Text><BeginOffset>408</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Saydım, çünkü insan öfkelenince bir şeyleri saymaya başlıyor</Text><BeginOffset>346</BeginOffset><EndOffset>406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce manavın her hafta bir karış daha ilerleyen karpuz tezgâhını dolandık</Text><BeginOffset>408</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>483</BeginOffset><EndOffset>491</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce manavın her hafta bir karış daha ilerleyen karpuz tezgâhını dolandık</Text><BeginOffset>408</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki tekerleğini kaldırıma çıkarmış, dörtlülerini yakınca görünmez olduğuna inanan bir cipin yanından sıyrıldık</Text><BeginOffset>492</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yakınca</Text><BeginOffset>541</BeginOffset><EndOffset>548</EndOffset></Span></Conn>
    <Arg1><Span><Text>görünmez olduğuna inanan bir cipin yanından sıyrıldık</Text><BeginOffset>549</BeginOffset><EndOffset>602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ardından iki tekerleğini kaldırıma çıkarmış, dörtlülerini yakınca</Text><BeginOffset>483</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ardından iki tekerleğini kaldırıma çıkarmış, dörtlülerini yakınca görünmez olduğuna inanan bir cipin yanından sıyrıldık</Text><BeginOffset>483</BeginOffset><EndOffset>602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kebapçının masaları, kuryelerin motosikletleri, devrilmiş üç kiralık skuter, kimin diktiği belli olmayan bir beton saksı</Text><BeginOffset>604</BeginOffset><EndOffset>724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Kebapçının masaları, kuryelerin motosikletleri, devrilmiş üç kiralık skuter, kimin diktiği belli olmayan bir beton saksı</Text><BeginOffset>604</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görme engelliler için döşenmiş sarı şerit dosdoğru bir elektrik trafosuna gidiyordu</Text><BeginOffset>726</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görme engelliler için döşenmiş sarı şerit dosdoğru bir elektrik trafosuna gidiyordu</Text><BeginOffset>726</BeginOffset><EndOffset>809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem yol boyunca tek kelime etmedi</Text><BeginOffset>811</BeginOffset><EndOffset>846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>848</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem yol boyunca tek kelime etmedi</Text><BeginOffset>811</BeginOffset><EndOffset>846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağlık ocağının kapısına vardık</Text><BeginOffset>856</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Nihayet sağlık ocağının kapısına vardık</Text><BeginOffset>848</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koluma iyice yaslandı ve suç kendisindeymişçesine "Bir dahakine taksi tutalım oğlum" dedi</Text><BeginOffset>889</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>911</BeginOffset><EndOffset>913</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koluma iyice yaslandı</Text><BeginOffset>889</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suç kendisindeymişçesine "Bir dahakine taksi tutalım oğlum" dedi</Text><BeginOffset>914</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>kendisindeymişçesine</Text><BeginOffset>918</BeginOffset><EndOffset>938</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir dahakine taksi tutalım oğlum" dedi</Text><BeginOffset>940</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve suç kendisindeymişçesine</Text><BeginOffset>911</BeginOffset><EndOffset>938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Koluma iyice yaslandı ve suç kendisindeymişçesine "Bir dahakine taksi tutalım oğlum" dedi</Text><BeginOffset>889</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün belediyenin bu yılki faaliyet raporunu açıp baştan sona okudum</Text><BeginOffset>980</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>1030</BeginOffset><EndOffset>1034</EndOffset></Span></Conn>
    <Arg1><Span><Text>baştan sona okudum</Text><BeginOffset>1035</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün belediyenin bu yılki faaliyet raporunu açıp</Text><BeginOffset>980</BeginOffset><EndOffset>1034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün belediyenin bu yılki faaliyet raporunu açıp baştan sona okudum</Text><BeginOffset>980</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuşe kâğıda basılmış üç yüz sayfada "yaya" sözcüğü dört kere geçiyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1142</BeginOffset><EndOffset>1145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuşe kâğıda basılmış üç yüz sayfada "yaya" sözcüğü dört kere geçiyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavşak" sözcüğü</Text><BeginOffset>1126</BeginOffset><EndOffset>1141</EndOffset></Span><Span><Text>doksan altı kere</Text><BeginOffset>1146</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kuşe kâğıda basılmış üç yüz sayfada "yaya" sözcüğü dört kere geçiyor. "Kavşak" sözcüğü ise doksan altı kere</Text><BeginOffset>1055</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı raporun arka sayfalarındaki bir tabloya göre ilçede yapılan günlük yolculukların neredeyse yarısı yürüyerek yapılıyor</Text><BeginOffset>1164</BeginOffset><EndOffset>1286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yürüyerek</Text><BeginOffset>1267</BeginOffset><EndOffset>1276</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapılıyor</Text><BeginOffset>1277</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yürüyerek</Text><BeginOffset>1267</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>1288</BeginOffset><EndOffset>1296</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuşe kâğıda basılmış üç yüz sayfada "yaya" sözcüğü dört kere geçiyor. "Kavşak" sözcüğü ise doksan altı kere. Aynı raporun arka sayfalarındaki bir tabloya göre ilçede yapılan günlük yolculukların neredeyse yarısı yürüyerek yapılıyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ulaşım bütçesinin tamamına yakınını azınlığın rahatı için harcıyoruz</Text><BeginOffset>1297</BeginOffset><EndOffset>1365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Demek ki ulaşım bütçesinin tamamına yakınını azınlığın rahatı için harcıyoruz</Text><BeginOffset>1288</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bari o azınlık rahat etse</Text><BeginOffset>1367</BeginOffset><EndOffset>1392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bari o azınlık rahat etse</Text><BeginOffset>1367</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılan her alt geçit altı ay geçmeden tıkanıyor, biz de çareyi bir yenisini kazmakta buluyoruz</Text><BeginOffset>1394</BeginOffset><EndOffset>1488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>geçmeden</Text><BeginOffset>1423</BeginOffset><EndOffset>1431</EndOffset></Span></Conn>
    <Arg1><Span><Text>tıkanıyor</Text><BeginOffset>1432</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ay geçmeden</Text><BeginOffset>1415</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1447</BeginOffset><EndOffset>1449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açılan her alt geçit altı ay geçmeden tıkanıyor</Text><BeginOffset>1394</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz</Text><BeginOffset>1443</BeginOffset><EndOffset>1446</EndOffset></Span><Span><Text>çareyi bir yenisini kazmakta buluyoruz</Text><BeginOffset>1450</BeginOffset><EndOffset>1488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Açılan her alt geçit altı ay geçmeden tıkanıyor, biz de çareyi bir yenisini kazmakta buluyoruz</Text><BeginOffset>1394</BeginOffset><EndOffset>1488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnafın ne diyeceğini biliyorum</Text><BeginOffset>1490</BeginOffset><EndOffset>1521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Esnafın ne diyeceğini biliyorum</Text><BeginOffset>1490</BeginOffset><EndOffset>1521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kiralar uçmuş, dükkânlar avuç içi kadar, dışarıya iki masa atmazsa ayın sonunu getiremeyecek</Text><BeginOffset>1523</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kiralar uçmuş</Text><BeginOffset>1523</BeginOffset><EndOffset>1536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkânlar avuç içi kadar</Text><BeginOffset>1538</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kiralar uçmuş, dükkânlar avuç içi kadar</Text><BeginOffset>1523</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarıya iki masa atmazsa ayın sonunu getiremeyecek</Text><BeginOffset>1564</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>atmazsa</Text><BeginOffset>1582</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayın sonunu getiremeyecek</Text><BeginOffset>1590</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarıya iki masa atmazsa</Text><BeginOffset>1564</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Kiralar uçmuş, dükkânlar avuç içi kadar, dışarıya iki masa atmazsa ayın sonunu getiremeyecek</Text><BeginOffset>1523</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haksız sayılmaz</Text><BeginOffset>1617</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1634</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haksız sayılmaz</Text><BeginOffset>1617</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse kusura bakmasın, benim annemin kalça kemiği de kimsenin kira yardımı değildir</Text><BeginOffset>1638</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Kaldı ki</Text><BeginOffset>1723</BeginOffset><EndOffset>1731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama kimse kusura bakmasın, benim annemin kalça kemiği de kimsenin kira yardımı değildir</Text><BeginOffset>1634</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesele birkaç dükkâncının açgözlülüğünden ibaret değil</Text><BeginOffset>1732</BeginOffset><EndOffset>1786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kaldı ki mesele birkaç dükkâncının açgözlülüğünden ibaret değil</Text><BeginOffset>1723</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye o masaların her biri için işgaliye adı altında para topluyor</Text><BeginOffset>1788</BeginOffset><EndOffset>1857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1859</BeginOffset><EndOffset>1863</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye o masaların her biri için işgaliye adı altında para topluyor</Text><BeginOffset>1788</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimize ait olan bir şeyi bize sormadan kiraya veriyor, sonra da şikâyet edelim diye telefon hattı kuruyor</Text><BeginOffset>1864</BeginOffset><EndOffset>1971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sormadan</Text><BeginOffset>1896</BeginOffset><EndOffset>1904</EndOffset></Span></Conn>
    <Arg1><Span><Text>kiraya veriyor</Text><BeginOffset>1905</BeginOffset><EndOffset>1919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani hepimize ait olan bir şeyi bize sormadan</Text><BeginOffset>1859</BeginOffset><EndOffset>1904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1921</BeginOffset><EndOffset>1929</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani hepimize ait olan bir şeyi bize sormadan kiraya veriyor</Text><BeginOffset>1859</BeginOffset><EndOffset>1919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şikâyet edelim diye telefon hattı kuruyor</Text><BeginOffset>1930</BeginOffset><EndOffset>1971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1945</BeginOffset><EndOffset>1949</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefon hattı kuruyor</Text><BeginOffset>1950</BeginOffset><EndOffset>1971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra da şikâyet edelim</Text><BeginOffset>1921</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Yani hepimize ait olan bir şeyi bize sormadan kiraya veriyor, sonra da şikâyet edelim diye telefon hattı kuruyor</Text><BeginOffset>1859</BeginOffset><EndOffset>1971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem kaldırım kiralık, fiyatını ilan etsinler</Text><BeginOffset>1973</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>1973</BeginOffset><EndOffset>1978</EndOffset></Span></Conn>
    <Arg1><Span><Text>fiyatını ilan etsinler</Text><BeginOffset>1997</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırım kiralık</Text><BeginOffset>1979</BeginOffset><EndOffset>1995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Madem kaldırım kiralık, fiyatını ilan etsinler</Text><BeginOffset>1973</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallenin emeklileri aralarında para toplar, hiç olmazsa bir metresini tutar</Text><BeginOffset>2021</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Mahallenin emeklileri aralarında para toplar</Text><BeginOffset>2021</BeginOffset><EndOffset>2065</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç olmazsa bir metresini tutar</Text><BeginOffset>2067</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2100</BeginOffset><EndOffset>2106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaldı ki mesele birkaç dükkâncının açgözlülüğünden ibaret değil. Belediye o masaların her biri için işgaliye adı altında para topluyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin müteahhitlik tarafı var</Text><BeginOffset>2107</BeginOffset><EndOffset>2135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mahallenin emeklileri aralarında para toplar, hiç olmazsa bir metresini tutar</Text><BeginOffset>2021</BeginOffset><EndOffset>2098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de işin müteahhitlik tarafı var</Text><BeginOffset>2100</BeginOffset><EndOffset>2135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de işin müteahhitlik tarafı var</Text><BeginOffset>2100</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim sokağın taşları son yedi yılda üç kez sökülüp yeniden döşendi</Text><BeginOffset>2137</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sökülüp</Text><BeginOffset>2181</BeginOffset><EndOffset>2188</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden döşendi</Text><BeginOffset>2189</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son yedi yılda üç kez sökülüp</Text><BeginOffset>2159</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizim sokağın taşları son yedi yılda üç kez sökülüp yeniden döşendi</Text><BeginOffset>2137</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her seferinde rengi, deseni, ihaleyi alan firmanın tabelası değişti</Text><BeginOffset>2206</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her seferinde rengi, deseni, ihaleyi alan firmanın tabelası değişti</Text><BeginOffset>2206</BeginOffset><EndOffset>2273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değişmeyen tek şey, bordürün ortalama bir ilkokul öğrencisinin dizine gelen yüksekliği oldu</Text><BeginOffset>2275</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Değişmeyen tek şey, bordürün ortalama bir ilkokul öğrencisinin dizine gelen yüksekliği oldu</Text><BeginOffset>2275</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fen işlerinden bir mühendis dostuma bunun hikmetini sordum</Text><BeginOffset>2368</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2428</BeginOffset><EndOffset>2433</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fen işlerinden bir mühendis dostuma bunun hikmetini sordum</Text><BeginOffset>2368</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabalar üstüne çıkamasın diye böyle yapıyorlarmış</Text><BeginOffset>2434</BeginOffset><EndOffset>2484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2460</BeginOffset><EndOffset>2464</EndOffset></Span></Conn>
    <Arg1><Span><Text>böyle yapıyorlarmış</Text><BeginOffset>2465</BeginOffset><EndOffset>2484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meğer arabalar üstüne çıkamasın</Text><BeginOffset>2428</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Meğer arabalar üstüne çıkamasın diye böyle yapıyorlarmış</Text><BeginOffset>2428</BeginOffset><EndOffset>2484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabaların pekâlâ çıktığını, çıkamayanların yaşlılar, hamileler ve tekerlekli sandalye kullananlar olduğunu hatırlattım</Text><BeginOffset>2486</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Arabaların pekâlâ çıktığını, çıkamayanların yaşlılar, hamileler ve tekerlekli sandalye kullananlar olduğunu hatırlattım</Text><BeginOffset>2486</BeginOffset><EndOffset>2605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çayını karıştırdı, şartnamenin böyle olduğunu söyledi</Text><BeginOffset>2607</BeginOffset><EndOffset>2660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çayını karıştırdı</Text><BeginOffset>2607</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şartnamenin böyle olduğunu söyledi</Text><BeginOffset>2626</BeginOffset><EndOffset>2660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çayını karıştırdı, şartnamenin böyle olduğunu söyledi</Text><BeginOffset>2607</BeginOffset><EndOffset>2660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şartnameyi kimin yazdığını sormaya artık dilim varmadı</Text><BeginOffset>2662</BeginOffset><EndOffset>2716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şartnameyi kimin yazdığını sormaya artık dilim varmadı</Text><BeginOffset>2662</BeginOffset><EndOffset>2716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu köşeye başlayalı on dört yıl oldu</Text><BeginOffset>2718</BeginOffset><EndOffset>2754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>başlayalı</Text><BeginOffset>2728</BeginOffset><EndOffset>2737</EndOffset></Span></Conn>
    <Arg1><Span><Text>on dört yıl oldu</Text><BeginOffset>2738</BeginOffset><EndOffset>2754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu köşeye başlayalı</Text><BeginOffset>2718</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu köşeye başlayalı on dört yıl oldu</Text><BeginOffset>2718</BeginOffset><EndOffset>2754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arşive baktım, aynı konuyu beş ayrı başkanın döneminde dokuz kez yazmışım</Text><BeginOffset>2756</BeginOffset><EndOffset>2829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Arşive baktım</Text><BeginOffset>2756</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı konuyu beş ayrı başkanın döneminde dokuz kez yazmışım</Text><BeginOffset>2771</BeginOffset><EndOffset>2829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arşive baktım, aynı konuyu beş ayrı başkanın döneminde dokuz kez yazmışım</Text><BeginOffset>2756</BeginOffset><EndOffset>2829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yazının ertesi günü zabıta caddeye iner, birkaç tabureyi kamyonete yükler ve bana fotoğrafını gönderir</Text><BeginOffset>2831</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her yazının ertesi günü zabıta caddeye iner</Text><BeginOffset>2831</BeginOffset><EndOffset>2874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç tabureyi kamyonete yükler</Text><BeginOffset>2876</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2909</BeginOffset><EndOffset>2911</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç tabureyi kamyonete yükler</Text><BeginOffset>2876</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana fotoğrafını gönderir</Text><BeginOffset>2912</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Bir hafta sonra</Text><BeginOffset>2939</BeginOffset><EndOffset>2954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her yazının ertesi günü zabıta caddeye iner, birkaç tabureyi kamyonete yükler ve bana fotoğrafını gönderir</Text><BeginOffset>2831</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tabureler yerine döner</Text><BeginOffset>2955</BeginOffset><EndOffset>2977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2979</BeginOffset><EndOffset>2986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her yazının ertesi günü zabıta caddeye iner, birkaç tabureyi kamyonete yükler ve bana fotoğrafını gönderir. Bir hafta sonra tabureler yerine döner</Text><BeginOffset>2831</BeginOffset><EndOffset>2977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazıyorum</Text><BeginOffset>2987</BeginOffset><EndOffset>2996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2998</BeginOffset><EndOffset>3002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gene de yazıyorum</Text><BeginOffset>2979</BeginOffset><EndOffset>2996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka türlüsünün mümkün olduğunu gözümle gördüm</Text><BeginOffset>3003</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>zira başka türlüsünün mümkün olduğunu gözümle gördüm</Text><BeginOffset>2998</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşu ilçe, çarşısındaki ana caddeyi iki yıl önce bir şerit daraltarak kaldırımlarını dört metreye çıkardı</Text><BeginOffset>3052</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>daraltarak</Text><BeginOffset>3112</BeginOffset><EndOffset>3122</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırımlarını dört metreye çıkardı</Text><BeginOffset>3123</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşısındaki ana caddeyi iki yıl önce bir şerit daraltarak</Text><BeginOffset>3064</BeginOffset><EndOffset>3122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Komşu ilçe, çarşısındaki ana caddeyi iki yıl önce bir şerit daraltarak kaldırımlarını dört metreye çıkardı</Text><BeginOffset>3052</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Batacağız diye kepenk kapatan esnafın cirosu düşmedi, tersine gözle görülür biçimde arttı</Text><BeginOffset>3160</BeginOffset><EndOffset>3249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>3170</BeginOffset><EndOffset>3174</EndOffset></Span></Conn>
    <Arg1><Span><Text>kepenk kapatan esnafın cirosu düşmedi</Text><BeginOffset>3175</BeginOffset><EndOffset>3212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Batacağız</Text><BeginOffset>3160</BeginOffset><EndOffset>3169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>3214</BeginOffset><EndOffset>3221</EndOffset></Span></Conn>
    <Arg1><Span><Text>Batacağız diye kepenk kapatan esnafın cirosu düşmedi</Text><BeginOffset>3160</BeginOffset><EndOffset>3212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözle görülür biçimde arttı</Text><BeginOffset>3222</BeginOffset><EndOffset>3249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Batacağız diye kepenk kapatan esnafın cirosu düşmedi, tersine gözle görülür biçimde arttı</Text><BeginOffset>3160</BeginOffset><EndOffset>3249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunda şaşılacak bir şey yok</Text><BeginOffset>3251</BeginOffset><EndOffset>3278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunda şaşılacak bir şey yok</Text><BeginOffset>3251</BeginOffset><EndOffset>3278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vitrine saatte elli kilometreyle geçen sürücü bakmaz, yürüyen insan bakar</Text><BeginOffset>3280</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Vitrine saatte elli kilometreyle geçen sürücü bakmaz</Text><BeginOffset>3280</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yürüyen insan bakar</Text><BeginOffset>3334</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Vitrine saatte elli kilometreyle geçen sürücü bakmaz, yürüyen insan bakar</Text><BeginOffset>3280</BeginOffset><EndOffset>3353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayın başkandan ne yeni bir proje istiyorum ne de yazılı bir açıklama bekliyorum</Text><BeginOffset>3355</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>3371</BeginOffset><EndOffset>3373</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>3399</BeginOffset><EndOffset>3404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sayın başkandan</Text><BeginOffset>3355</BeginOffset><EndOffset>3370</EndOffset></Span><Span><Text>yeni bir proje istiyorum</Text><BeginOffset>3374</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazılı bir açıklama bekliyorum</Text><BeginOffset>3405</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="yalnızca">
    <Conn/>
    <Arg1><Span><Text>Sayın başkandan ne yeni bir proje istiyorum ne de yazılı bir açıklama bekliyorum</Text><BeginOffset>3355</BeginOffset><EndOffset>3435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük bir ricam var</Text><BeginOffset>3437</BeginOffset><EndOffset>3456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Küçük bir ricam var</Text><BeginOffset>3437</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki salı sabahı makam arabasını garajda bıraksın, torununun pusetini alsın ve bizimle şu dört yüz metreyi yürüsün</Text><BeginOffset>3458</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki salı sabahı makam arabasını garajda bıraksın</Text><BeginOffset>3458</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>torununun pusetini alsın</Text><BeginOffset>3515</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3540</BeginOffset><EndOffset>3542</EndOffset></Span></Conn>
    <Arg1><Span><Text>torununun pusetini alsın</Text><BeginOffset>3515</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizimle şu dört yüz metreyi yürüsün</Text><BeginOffset>3543</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki salı sabahı makam arabasını garajda bıraksın, torununun pusetini alsın ve bizimle şu dört yüz metreyi yürüsün</Text><BeginOffset>3458</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korumalar önden gidip yolu açarsa sayılmaz</Text><BeginOffset>3580</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>3596</BeginOffset><EndOffset>3601</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolu açarsa</Text><BeginOffset>3602</BeginOffset><EndOffset>3613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önden gidip</Text><BeginOffset>3590</BeginOffset><EndOffset>3601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>açarsa</Text><BeginOffset>3607</BeginOffset><EndOffset>3613</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayılmaz</Text><BeginOffset>3614</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korumalar önden gidip yolu açarsa</Text><BeginOffset>3580</BeginOffset><EndOffset>3613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Korumalar önden gidip yolu açarsa sayılmaz</Text><BeginOffset>3580</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin randevusu saat onda</Text><BeginOffset>3624</BeginOffset><EndOffset>3651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Annemin randevusu saat onda</Text><BeginOffset>3624</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz dokuzu çeyrek geçe kapının önünde olacağız</Text><BeginOffset>3653</BeginOffset><EndOffset>3699</EndOffset></Span></Arg2>
  </Relation>
</Document>
