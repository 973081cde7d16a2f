<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müzelerde en sık duyacağınız cümle, hangi ülkede olursanız olun, "Lütfen dokunmayın" cümlesidir</Text><BeginOffset>15</BeginOffset><EndOffset>110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben on bir yaşında görme yetimi kaybettim, dolayısıyla benim için bu cümle uzun yıllar boyunca "Lütfen bakmayın" anlamına geldi</Text><BeginOffset>112</BeginOffset><EndOffset>239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>155</BeginOffset><EndOffset>166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben on bir yaşında görme yetimi kaybettim</Text><BeginOffset>112</BeginOffset><EndOffset>153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim için bu cümle uzun yıllar boyunca "Lütfen bakmayın" anlamına geldi</Text><BeginOffset>167</BeginOffset><EndOffset>239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>dolayısıyla benim için bu cümle uzun yıllar boyunca "Lütfen bakmayın" anlamına geldi</Text><BeginOffset>155</BeginOffset><EndOffset>239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul gezilerinde bir bankın üzerine oturtulurdum ve iyi niyetli bir öğretmen bana odanın öbür ucundaki şeyin çok, çok güzel olduğunu anlatırdı</Text><BeginOffset>241</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>290</BeginOffset><EndOffset>292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okul gezilerinde bir bankın üzerine oturtulurdum</Text><BeginOffset>241</BeginOffset><EndOffset>289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi niyetli bir öğretmen bana odanın öbür ucundaki şeyin çok, çok güzel olduğunu anlatırdı</Text><BeginOffset>293</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okul gezilerinde bir bankın üzerine oturtulurdum ve iyi niyetli bir öğretmen bana odanın öbür ucundaki şeyin çok, çok güzel olduğunu anlatırdı</Text><BeginOffset>241</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, birinin sizin yerinize yemek yemesi ve ardından size menüyü okuması gibi bir şey</Text><BeginOffset>385</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>425</BeginOffset><EndOffset>427</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, birinin sizin yerinize yemek yemesi</Text><BeginOffset>385</BeginOffset><EndOffset>424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından size menüyü okuması gibi bir şey</Text><BeginOffset>428</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>428</BeginOffset><EndOffset>436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, birinin sizin yerinize yemek yemesi</Text><BeginOffset>385</BeginOffset><EndOffset>424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>425</BeginOffset><EndOffset>427</EndOffset></Span><Span><Text>size menüyü okuması gibi bir şey</Text><BeginOffset>437</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, birinin sizin yerinize yemek yemesi ve ardından size menüyü okuması gibi bir şey</Text><BeginOffset>385</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün ben bir heykel tarihçisiyim ve bildiğim kadarıyla, mesleğimde slaytlarının doğru sırada olup olmadığını umursamayan tek kişiyim</Text><BeginOffset>471</BeginOffset><EndOffset>604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>505</BeginOffset><EndOffset>507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ben bir heykel tarihçisiyim</Text><BeginOffset>471</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiğim kadarıyla, mesleğimde slaytlarının doğru sırada olup olmadığını umursamayan tek kişiyim</Text><BeginOffset>508</BeginOffset><EndOffset>604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün ben bir heykel tarihçisiyim ve bildiğim kadarıyla, mesleğimde slaytlarının doğru sırada olup olmadığını umursamayan tek kişiyim</Text><BeginOffset>471</BeginOffset><EndOffset>604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey on dokuz yaşımda, yağmurlu bir pazartesi günü, küçük bir taşra müzesinde değişti</Text><BeginOffset>619</BeginOffset><EndOffset>707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her şey on dokuz yaşımda, yağmurlu bir pazartesi günü, küçük bir taşra müzesinde değişti</Text><BeginOffset>619</BeginOffset><EndOffset>707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden başka ziyaretçi yoktu ve emekliliğine iki hafta kalmış olan bekçi yanıma gelip şöyle fısıldadı: "Ben on dakikalığına çay içmeye gidiyorum</Text><BeginOffset>709</BeginOffset><EndOffset>853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>738</BeginOffset><EndOffset>740</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benden başka ziyaretçi yoktu</Text><BeginOffset>709</BeginOffset><EndOffset>737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emekliliğine iki hafta kalmış olan bekçi yanıma gelip şöyle fısıldadı: "Ben on dakikalığına çay içmeye gidiyorum</Text><BeginOffset>741</BeginOffset><EndOffset>853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>789</BeginOffset><EndOffset>794</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle fısıldadı: "Ben on dakikalığına çay içmeye gidiyorum</Text><BeginOffset>795</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanıma gelip</Text><BeginOffset>782</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benden başka ziyaretçi yoktu ve emekliliğine iki hafta kalmış olan bekçi yanıma gelip şöyle fısıldadı: "Ben on dakikalığına çay içmeye gidiyorum</Text><BeginOffset>709</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümde, on dördüncü yüzyılda ıhlamur ağacından oyulmuş, yas tutan bir kadın figürü duruyordu</Text><BeginOffset>856</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önümde, on dördüncü yüzyılda ıhlamur ağacından oyulmuş, yas tutan bir kadın figürü duruyordu</Text><BeginOffset>856</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerimi yüzüne koyduğumda ilk fark ettiğim şey, iki yanağının aynı olmadığıydı</Text><BeginOffset>950</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koyduğumda</Text><BeginOffset>966</BeginOffset><EndOffset>976</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk fark ettiğim şey, iki yanağının aynı olmadığıydı</Text><BeginOffset>977</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerimi yüzüne koyduğumda</Text><BeginOffset>950</BeginOffset><EndOffset>976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ilk fark ettiğim şey, iki yanağının aynı olmadığıydı</Text><BeginOffset>977</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol taraf gevşekti, sağ tarafta ise, çenenin hemen altında, küçük ve sert bir düğüm vardı</Text><BeginOffset>1031</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1063</BeginOffset><EndOffset>1066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol taraf gevşekti</Text><BeginOffset>1031</BeginOffset><EndOffset>1049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ tarafta</Text><BeginOffset>1051</BeginOffset><EndOffset>1062</EndOffset></Span><Span><Text>çenenin hemen altında, küçük ve sert bir düğüm vardı</Text><BeginOffset>1068</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>sağ tarafta ise, çenenin hemen altında, küçük ve sert bir düğüm vardı</Text><BeginOffset>1051</BeginOffset><EndOffset>1120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın ağlamamak için dişlerini sıkıyordu</Text><BeginOffset>1122</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1138</BeginOffset><EndOffset>1142</EndOffset></Span></Conn>
    <Arg1><Span><Text>dişlerini sıkıyordu</Text><BeginOffset>1143</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağlamamak</Text><BeginOffset>1128</BeginOffset><EndOffset>1137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1164</BeginOffset><EndOffset>1166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın ağlamamak için dişlerini sıkıyordu</Text><BeginOffset>1122</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, hakkında yazılmış hiçbir kitapta geçmiyordu, çünkü o kas başörtüsünün gölgesinde kalıyor</Text><BeginOffset>1167</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1216</BeginOffset><EndOffset>1221</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu, hakkında yazılmış hiçbir kitapta geçmiyordu</Text><BeginOffset>1164</BeginOffset><EndOffset>1214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kas başörtüsünün gölgesinde kalıyor</Text><BeginOffset>1222</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu, hakkında yazılmış hiçbir kitapta geçmiyordu, çünkü o kas başörtüsünün gölgesinde kalıyor</Text><BeginOffset>1164</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sanatçı, kimsenin göremeyeceği bir şeyi neden oysun</Text><BeginOffset>1261</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1305</BeginOffset><EndOffset>1310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap, onun görülmesini değil, bulunmasını beklemesi</Text><BeginOffset>1318</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sanatçı, kimsenin göremeyeceği bir şeyi neden oysun</Text><BeginOffset>1261</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap, onun görülmesini değil, bulunmasını beklemesi</Text><BeginOffset>1318</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O heykel yapıldığı zaman bir camın arkasında, spot ışıklarının altında durmuyordu. Üç mumla aydınlatılan karanlık bir odada, insanların omuz hizasında duruyordu</Text><BeginOffset>1372</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1391</BeginOffset><EndOffset>1396</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir camın arkasında, spot ışıklarının altında durmuyordu</Text><BeginOffset>1397</BeginOffset><EndOffset>1453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapıldığı</Text><BeginOffset>1381</BeginOffset><EndOffset>1390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>bir camın arkasında, spot ışıklarının altında durmuyordu</Text><BeginOffset>1397</BeginOffset><EndOffset>1453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç mumla aydınlatılan karanlık bir odada, insanların omuz hizasında duruyordu</Text><BeginOffset>1455</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç mumla aydınlatılan karanlık bir odada, insanların omuz hizasında duruyordu</Text><BeginOffset>1455</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar onu öpüyor, yıkıyor, bayramlarda giydiriyor ve sokaklarda taşıyorlardı</Text><BeginOffset>1534</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İnsanlar onu öpüyor</Text><BeginOffset>1534</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıkıyor</Text><BeginOffset>1555</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>yıkıyor</Text><BeginOffset>1555</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bayramlarda giydiriyor</Text><BeginOffset>1564</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1587</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>bayramlarda giydiriyor</Text><BeginOffset>1564</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokaklarda taşıyorlardı</Text><BeginOffset>1590</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1615</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç mumla aydınlatılan karanlık bir odada, insanların omuz hizasında duruyordu. İnsanlar onu öpüyor, yıkıyor, bayramlarda giydiriyor ve sokaklarda taşıyorlardı</Text><BeginOffset>1455</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>heykeltıraş, müşterilerinin parmakları olduğunu biliyordu</Text><BeginOffset>1620</BeginOffset><EndOffset>1677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Yani heykeltıraş, müşterilerinin parmakları olduğunu biliyordu</Text><BeginOffset>1615</BeginOffset><EndOffset>1677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanatın yalnızca gözler için olduğu fikri aslında oldukça yeni</Text><BeginOffset>1679</BeginOffset><EndOffset>1741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sanatın yalnızca gözler için olduğu fikri aslında oldukça yeni</Text><BeginOffset>1679</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı yukarı kadife iple aynı yaşta</Text><BeginOffset>1743</BeginOffset><EndOffset>1778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>1780</BeginOffset><EndOffset>1795</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerimi yüzüne koyduğumda ilk fark ettiğim şey, iki yanağının aynı olmadığıydı</Text><BeginOffset>950</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özel izinlerle ve çok ince eldivenlerle, on dört ülkede yaklaşık dokuz yüz heykele dokundum</Text><BeginOffset>1797</BeginOffset><EndOffset>1888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanatın yalnızca gözler için olduğu fikri aslında oldukça yeni; aşağı yukarı kadife iple aynı yaşta</Text><BeginOffset>1679</BeginOffset><EndOffset>1778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamandan beri, özel izinlerle ve çok ince eldivenlerle, on dört ülkede yaklaşık dokuz yüz heykele dokundum</Text><BeginOffset>1780</BeginOffset><EndOffset>1888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri, özel izinlerle ve çok ince eldivenlerle, on dört ülkede yaklaşık dokuz yüz heykele dokundum</Text><BeginOffset>1780</BeginOffset><EndOffset>1888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bulduğum şeylerden birkaçını göstermek istiyorum</Text><BeginOffset>1890</BeginOffset><EndOffset>1943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Size bulduğum şeylerden birkaçını göstermek istiyorum</Text><BeginOffset>1890</BeginOffset><EndOffset>1943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer teknik ekip bana şaka yapmıyorsa, şu anda arkamda mermer bir çoban olması gerekiyor</Text><BeginOffset>1945</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapmıyorsa</Text><BeginOffset>1972</BeginOffset><EndOffset>1982</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu anda arkamda mermer bir çoban olması gerekiyor</Text><BeginOffset>1984</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer teknik ekip bana şaka yapmıyorsa</Text><BeginOffset>1945</BeginOffset><EndOffset>1982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>şu anda arkamda mermer bir çoban olması gerekiyor</Text><BeginOffset>1984</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu figür iki yüz yıldır tek bir ustanın eseri olarak biliniyordu</Text><BeginOffset>2035</BeginOffset><EndOffset>2099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2101</BeginOffset><EndOffset>2106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu figür iki yüz yıldır tek bir ustanın eseri olarak biliniyordu</Text><BeginOffset>2035</BeginOffset><EndOffset>2099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saçlarındaki keski izleri başın ön tarafında sağa, ensesinde sola doğru yatıyor</Text><BeginOffset>2107</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2224</BeginOffset><EndOffset>2240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat saçlarındaki keski izleri başın ön tarafında sağa, ensesinde sola doğru yatıyor</Text><BeginOffset>2101</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, atölyede solak bir çırak olduğu anlamına geliyor</Text><BeginOffset>2188</BeginOffset><EndOffset>2240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>daha sonra</Text><BeginOffset>2257</BeginOffset><EndOffset>2267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat saçlarındaki keski izleri başın ön tarafında sağa, ensesinde sola doğru yatıyor. Bu, atölyede solak bir çırak olduğu anlamına geliyor</Text><BeginOffset>2101</BeginOffset><EndOffset>2240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı solak eli</Text><BeginOffset>2242</BeginOffset><EndOffset>2256</EndOffset></Span><Span><Text>on bir heykelin daha sırtında buldum</Text><BeginOffset>2268</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2305</BeginOffset><EndOffset>2307</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı solak eli daha sonra on bir heykelin daha sırtında buldum</Text><BeginOffset>2242</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllar içinde nasıl ustalaştığını takip edebildim</Text><BeginOffset>2308</BeginOffset><EndOffset>2357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve yıllar içinde nasıl ustalaştığını takip edebildim</Text><BeginOffset>2305</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son iki heykelde yüzleri o yapıyor</Text><BeginOffset>2359</BeginOffset><EndOffset>2393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son iki heykelde yüzleri o yapıyor</Text><BeginOffset>2359</BeginOffset><EndOffset>2393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adını hiçbir zaman bilmeyeceğiz, ama ben onunla el sıkışmış gibi de hissediyorum</Text><BeginOffset>2395</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2428</BeginOffset><EndOffset>2431</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adını hiçbir zaman bilmeyeceğiz</Text><BeginOffset>2395</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onunla el sıkışmış gibi de hissediyorum</Text><BeginOffset>2432</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi de</Text><BeginOffset>2455</BeginOffset><EndOffset>2462</EndOffset></Span></Conn>
    <Arg1><Span><Text>hissediyorum</Text><BeginOffset>2463</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onunla el sıkışmış</Text><BeginOffset>2436</BeginOffset><EndOffset>2454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>2477</BeginOffset><EndOffset>2492</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer teknik ekip bana şaka yapmıyorsa, şu anda arkamda mermer bir çoban olması gerekiyor. Bu figür iki yüz yıldır tek bir ustanın eseri olarak biliniyordu. Fakat saçlarındaki keski izleri başın ön tarafında sağa, ensesinde sola doğru yatıyor. Bu, atölyede solak bir çırak olduğu anlamına geliyor. Aynı solak eli daha sonra on bir heykelin daha sırtında buldum ve yıllar içinde nasıl ustalaştığını takip edebildim. Son iki heykelde yüzleri o yapıyor. Adını hiçbir zaman bilmeyeceğiz, ama ben onunla el sıkışmış gibi de hissediyorum</Text><BeginOffset>1945</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir liman kentinin meydanındaki bu bronz aslan</Text><BeginOffset>2494</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek, bir liman kentinin meydanındaki bu bronz aslan</Text><BeginOffset>2477</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun sol ön pençesi, üç yüz yıl boyunca denize açılmadan hemen önce ona dokunan denizciler yüzünden neredeyse dört milimetre incelmiş</Text><BeginOffset>2542</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>2599</BeginOffset><EndOffset>2609</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona dokunan denizciler yüzünden neredeyse dört milimetre incelmiş</Text><BeginOffset>2610</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz yıl boyunca denize açılmadan</Text><BeginOffset>2563</BeginOffset><EndOffset>2598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun sol ön pençesi, üç yüz yıl boyunca denize açılmadan hemen önce ona dokunan denizciler yüzünden neredeyse dört milimetre incelmiş</Text><BeginOffset>2542</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoratörler buna hasar diyorlar ve teknik olarak haklılar</Text><BeginOffset>2677</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2711</BeginOffset><EndOffset>2713</EndOffset></Span></Conn>
    <Arg1><Span><Text>Restoratörler buna hasar diyorlar</Text><BeginOffset>2677</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknik olarak haklılar</Text><BeginOffset>2714</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2738</BeginOffset><EndOffset>2743</EndOffset></Span></Conn>
    <Arg1><Span><Text>Restoratörler buna hasar diyorlar ve teknik olarak haklılar</Text><BeginOffset>2677</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz daha aşağıda, yerden yetmiş santim yükseklikte, ikinci ve çok daha küçük bir aşınma var</Text><BeginOffset>2744</BeginOffset><EndOffset>2837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ancak biraz daha aşağıda, yerden yetmiş santim yükseklikte, ikinci ve çok daha küçük bir aşınma var</Text><BeginOffset>2738</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar babalarının dönmesini bekleyen çocuklar</Text><BeginOffset>2839</BeginOffset><EndOffset>2885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar babalarının dönmesini bekleyen çocuklar</Text><BeginOffset>2839</BeginOffset><EndOffset>2885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çocuklar hiçbir arşive girmediler ve hiç kimse onların portresini yapmadı</Text><BeginOffset>2887</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2923</BeginOffset><EndOffset>2925</EndOffset></Span></Conn>
    <Arg1><Span><Text>O çocuklar hiçbir arşive girmediler</Text><BeginOffset>2887</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse onların portresini yapmadı</Text><BeginOffset>2926</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>O çocuklar hiçbir arşive girmediler ve hiç kimse onların portresini yapmadı</Text><BeginOffset>2887</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bıraktıkları tek belge o çukur</Text><BeginOffset>2964</BeginOffset><EndOffset>2994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bıraktıkları tek belge o çukur</Text><BeginOffset>2964</BeginOffset><EndOffset>2994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, salondaki müze müdürlerinin nefes almakta zorlandığını duyabiliyorum, o yüzden açık olayım</Text><BeginOffset>2996</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>3073</BeginOffset><EndOffset>3081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi, salondaki müze müdürlerinin nefes almakta zorlandığını duyabiliyorum</Text><BeginOffset>2996</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açık olayım</Text><BeginOffset>3082</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o yüzden açık olayım</Text><BeginOffset>3073</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yılda beş milyon kişinin aynı mermeri okşamasını önermiyorum</Text><BeginOffset>3095</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yılda beş milyon kişinin aynı mermeri okşamasını önermiyorum</Text><BeginOffset>3095</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmaklarımız yağlı ve asitlidir ve sevdiğimiz şeyleri yavaş yavaş yok ederiz</Text><BeginOffset>3157</BeginOffset><EndOffset>3234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3190</BeginOffset><EndOffset>3192</EndOffset></Span></Conn>
    <Arg1><Span><Text>Parmaklarımız yağlı ve asitlidir</Text><BeginOffset>3157</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sevdiğimiz şeyleri yavaş yavaş yok ederiz</Text><BeginOffset>3193</BeginOffset><EndOffset>3234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3236</BeginOffset><EndOffset>3239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yılda beş milyon kişinin aynı mermeri okşamasını önermiyorum. Parmaklarımız yağlı ve asitlidir ve sevdiğimiz şeyleri yavaş yavaş yok ederiz</Text><BeginOffset>3095</BeginOffset><EndOffset>3234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük müzeler koleksiyonlarının yüzde doksanını, hiç kimsenin hiçbir zaman göremeyeceği depolarda tutuyor</Text><BeginOffset>3240</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama büyük müzeler koleksiyonlarının yüzde doksanını, hiç kimsenin hiçbir zaman göremeyeceği depolarda tutuyor</Text><BeginOffset>3236</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bunlardan kırk tane sağlam, ikinci sınıf, kimsenin özlemeyeceği parçayı ödünç alarak tamamen karanlık bir sergi açtık</Text><BeginOffset>3347</BeginOffset><EndOffset>3468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>3429</BeginOffset><EndOffset>3435</EndOffset></Span></Conn>
    <Arg1><Span><Text>tamamen karanlık bir sergi açtık</Text><BeginOffset>3436</BeginOffset><EndOffset>3468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan kırk tane sağlam, ikinci sınıf, kimsenin özlemeyeceği parçayı ödünç alarak</Text><BeginOffset>3351</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tamamen karanlık bir sergi açtık</Text><BeginOffset>3436</BeginOffset><EndOffset>3468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziyaretçilerin neredeyse hepsi gören insanlardı</Text><BeginOffset>3470</BeginOffset><EndOffset>3517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ziyaretçilerin neredeyse hepsi gören insanlardı</Text><BeginOffset>3470</BeginOffset><EndOffset>3517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normal bir galeride bir eserin önünde yirmi saniye kalıyorlar; bizde ortalama dokuz dakika kaldılar</Text><BeginOffset>3519</BeginOffset><EndOffset>3618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Normal bir galeride bir eserin önünde yirmi saniye kalıyorlar</Text><BeginOffset>3519</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizde ortalama dokuz dakika kaldılar</Text><BeginOffset>3582</BeginOffset><EndOffset>3618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>3620</BeginOffset><EndOffset>3632</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizde ortalama dokuz dakika kaldılar</Text><BeginOffset>3582</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elin göz gibi her şeyi bir anda alamaması</Text><BeginOffset>3634</BeginOffset><EndOffset>3675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, elin göz gibi her şeyi bir anda alamaması</Text><BeginOffset>3620</BeginOffset><EndOffset>3675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>El, bir romanı okur gibi, satır satır ilerlemek zorunda</Text><BeginOffset>3677</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>3697</BeginOffset><EndOffset>3701</EndOffset></Span></Conn>
    <Arg1><Span><Text>satır satır ilerlemek zorunda</Text><BeginOffset>3703</BeginOffset><EndOffset>3732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir romanı okur</Text><BeginOffset>3681</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3734</BeginOffset><EndOffset>3736</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizde ortalama dokuz dakika kaldılar</Text><BeginOffset>3582</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkışta onlardan dokundukları şeyi çizmelerini istediğimizde, aydınlıkta bakan gruptan üç kat daha fazla ayrıntı hatırladılar</Text><BeginOffset>3737</BeginOffset><EndOffset>3862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>istediğimizde</Text><BeginOffset>3784</BeginOffset><EndOffset>3797</EndOffset></Span></Conn>
    <Arg1><Span><Text>aydınlıkta bakan gruptan üç kat daha fazla ayrıntı hatırladılar</Text><BeginOffset>3799</BeginOffset><EndOffset>3862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve çıkışta onlardan dokundukları şeyi çizmelerini istediğimizde</Text><BeginOffset>3734</BeginOffset><EndOffset>3797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve çıkışta onlardan dokundukları şeyi çizmelerini istediğimizde, aydınlıkta bakan gruptan üç kat daha fazla ayrıntı hatırladılar</Text><BeginOffset>3734</BeginOffset><EndOffset>3862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca erişilebilirliği, benim gibi insanlara yapılan bir iyilik olarak düşündüm</Text><BeginOffset>3864</BeginOffset><EndOffset>3946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>3948</BeginOffset><EndOffset>3953</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yıllarca erişilebilirliği, benim gibi insanlara yapılan bir iyilik olarak düşündüm</Text><BeginOffset>3864</BeginOffset><EndOffset>3946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarıda bırakılanın siz olduğunuzu düşünüyorum</Text><BeginOffset>3954</BeginOffset><EndOffset>4001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Artık dışarıda bırakılanın siz olduğunuzu düşünüyorum</Text><BeginOffset>3948</BeginOffset><EndOffset>4001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koltuğunuzun altında, o yas tutan kadının çenesinin küçük bir alçı kopyası var</Text><BeginOffset>4003</BeginOffset><EndOffset>4081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Koltuğunuzun altında, o yas tutan kadının çenesinin küçük bir alçı kopyası var</Text><BeginOffset>4003</BeginOffset><EndOffset>4081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen onu alın ve gözlerinizi kapatın</Text><BeginOffset>4083</BeginOffset><EndOffset>4121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4099</BeginOffset><EndOffset>4101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lütfen onu alın</Text><BeginOffset>4083</BeginOffset><EndOffset>4098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerinizi kapatın</Text><BeginOffset>4102</BeginOffset><EndOffset>4121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lütfen onu alın ve gözlerinizi kapatın</Text><BeginOffset>4083</BeginOffset><EndOffset>4121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben on dakikalığına çay içmeye gidiyorum</Text><BeginOffset>4123</BeginOffset><EndOffset>4163</EndOffset></Span></Arg2>
  </Relation>
</Document>
